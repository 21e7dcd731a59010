// Times the storage of a large project: catscope-project-benchmark NOTES.csv DOCUMENT_COUNT OUTPUT_DIRECTORY

#include "core/io/csv_writer.h"
#include "core/io/output_file.h"
#include "core/project/backups.h"
#include "core/project/document_import.h"
#include "core/project/review.h"

#include <QDir>
#include <QElapsedTimer>

#include <iostream>

using namespace catscope;

namespace {

void printDuration(const char *label, const std::function<void()> &function, int repeatCount = 1)
{
    QElapsedTimer timer;
    timer.start();
    for (int repetition = 0; repetition < repeatCount; ++repetition)
        function();
    std::cout << label << ": " << double(timer.nsecsElapsed()) / 1e6 / repeatCount << " ms\n";
}

/// Repeats the texts at `sourcePath`, each with a distinct last line.
void writeDocuments(const QString &sourcePath, qsizetype documentCount, const QString &outputPath)
{
    QStringList texts;
    readDocuments(sourcePath, {}, [&texts](Document &&document) { texts.append(toQString(document.text)); });
    OutputFile output(outputPath);
    output.write(formatCsvRow({"name", "text"}));
    for (qsizetype index = 0; index < documentCount; ++index) {
        const QString name = QString::number(index);
        output.write(formatCsvRow({name, texts.value(index % std::max<qsizetype>(texts.size(), 1)) + '\n' + name}));
    }
    output.commit();
}

void runBenchmark(const QString &sourcePath, qsizetype documentCount, const QDir &directory)
{
    const QString documentsPath = directory.filePath("documents.csv");
    const QString path = directory.filePath("benchmark.catscope");
    writeDocuments(sourcePath, documentCount, documentsPath);
    Project::create(path);
    printDuration("import", [&] { importDocuments(*Project::open(path), {{documentsPath, {}}}); });
    std::unique_ptr<Project> project;
    printDuration("open and list the documents", [&] {
        project = Project::open(path);
        project->loadDocumentSummaries();
    });
    const std::string text = project->loadText(1);
    const OffsetMap offsets(text);
    int start = 0;
    printDuration(
        "one decision",
        [&] {
            DocumentReview(*project, 1, offsets).addAnnotation({start, start + 1}, "C1");
            ++start;
        },
        100);
    printDuration("backup with verification", [&] { updateBackups(*project); });
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    try {
        runBenchmark(arguments.value(1), arguments.value(2).toLongLong(), QDir(arguments.value(3)));
    } catch (const std::exception &error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
