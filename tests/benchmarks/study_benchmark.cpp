// Times the patient table of a large project, with four documents for each patient:
// catscope-study-benchmark PACK NOTES.csv DOCUMENT_COUNT OUTPUT_DIRECTORY NAME=CUI[,CUI]...
// A project that is already in OUTPUT_DIRECTORY is used again.

#include "core/application/builtin_components.h"
#include "core/io/csv_writer.h"
#include "core/io/output_file.h"
#include "core/pack/pack_reader.h"
#include "core/project/document_import.h"
#include "core/project/review.h"
#include "core/project/suggestions.h"
#include "core/study/patient_table.h"

#include <QDir>
#include <QElapsedTimer>

#include <ctime>
#include <iostream>

using namespace catscope;

namespace {

void printDuration(const char *label, const std::function<void()> &function)
{
    QElapsedTimer timer;
    timer.start();
    const std::clock_t startClock = std::clock();
    function();
    std::cout << label << ": " << timer.elapsed() << " ms, CPU " << (std::clock() - startClock) * 1000 / CLOCKS_PER_SEC
              << " ms\n";
}

/// Repeats the texts at `sourcePath`, each with a distinct last line.
void importRepeatedDocuments(const Project &project, const QString &sourcePath, qsizetype documentCount)
{
    QStringList texts;
    readDocuments(sourcePath, {}, [&texts](Document &&document) { texts.append(toQString(document.text)); });
    const QString path = project.getPath() + ".csv";
    OutputFile output(path);
    output.write(formatCsvRow({"note_id", "patient_id", "date", "text"}));
    for (qsizetype index = 0; index < documentCount; ++index) {
        const QString name = QString::number(index);
        output.write(
            formatCsvRow({name, u"p%1"_s.arg(index / 4), QDate(2020, 1, 1).addDays(index % 1000).toString(Qt::ISODate),
                          texts.value(index % std::max<qsizetype>(texts.size(), 1)) + '\n' + name}));
    }
    output.commit();
    importDocuments(project, {{path, {}}});
    QFile::remove(path);
}

void runBenchmark(const QStringList &arguments)
{
    const ModelPtr model = readPack(arguments.value(1));
    const QString path = QDir(arguments.value(4)).filePath("study.catscope");
    if (!QFile::exists(path)) {
        Project::create(path);
        importRepeatedDocuments(*Project::open(path), arguments.value(2), arguments.value(3).toLongLong());
    }
    const std::unique_ptr<Project> project = Project::open(path);
    StudyDefinition definition;
    for (const QString &set : arguments.mid(5))
        definition.conceptSets.append(parseConceptSet(*model, set));
    saveStudyDefinition(*project, definition, model.get());
    definition = loadStudyDefinition(*project);
    printDuration("link", [&] {
        SuggestionGenerator(model, project->loadSettings().filter).refreshAll(*project, [](const auto &) {});
    });

    StudyData data;
    qint64 positiveCount = 0;
    const auto refreshTable = [&] {
        data = loadStudyData(*project, definition, model, &data);
        positiveCount = computePatientTable(data).countPositivePatients(0);
    };
    printDuration("first table", refreshTable);
    const std::string text = project->loadText(1);
    const OffsetMap offsets(text);
    DocumentReview(*project, 1, offsets).addAnnotation({0, 1}, definition.listCuis().value(0));
    printDuration("refresh after a decision", refreshTable);
    definition.rule.minMentionCount = 2;
    printDuration("refresh after a change of the rule", refreshTable);
    undo(*project);
    std::cout << data.documents.size() << " documents, " << data.patients.size() << " patients, " << positiveCount
              << " positive\n";
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    registerBuiltInComponents();
    try {
        runBenchmark(QCoreApplication::arguments());
    } catch (const std::exception &error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
