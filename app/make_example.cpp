// Build step that creates a model pack from text sources: make_example SOURCE_DIRECTORY OUTPUT_DIRECTORY.
// resources/example/README.md describes the sources.

#include "core/application/builtin_components.h"
#include "core/corpus/corpus_files.h"
#include "core/io/csv_writer.h"
#include "core/io/output_file.h"
#include "core/io/table_reader.h"
#include "core/pack/pack_writer.h"
#include "core/terminology/model_builder.h"
#include "core/training/trainer.h"
#include "core/training/type_vectors.h"

#include <QCoreApplication>
#include <QDir>

#include <iostream>

using namespace catscope;

namespace {

/// Converts the `[text]` and `[text](concept)` markup in `text` to annotations. Until resolveAnnotationCuis() has run,
/// an annotation's `cui` is the CUI or name written in the markup.
Document parseAnnotatedText(const QString &name, QString text)
{
    static const QRegularExpression markupPattern(R"(\[(.+?)\](?:\((.+?)\))?)");
    Document document{.name = name};
    for (QRegularExpressionMatch match; (match = markupPattern.match(text)).hasMatch();) {
        document.annotations.push_back(
            {.id = std::ssize(document.annotations) + 1,
             .span = {int(match.capturedStart()), int(match.capturedStart() + match.capturedLength(1))},
             .cui = match.captured(match.hasCaptured(2) ? 2 : 1),
             .verdict = Verdict::Correct,
             .user = "model-labelled"});
        text.replace(match.capturedStart(), match.capturedLength(), match.captured(1));
    }
    document.text = text.toStdString();
    return document;
}

void resolveAnnotationCuis(Collection &collection, const Model &model)
{
    TokenStream tokens(model);
    for (Document &document : collection.documents) {
        for (Annotation &annotation : document.annotations) {
            if (model.findConcept(annotation.cui) != noId)
                continue;
            const std::vector<NameId> names = tokens.findKnownNames(annotation.cui.toStdString());
            if (names.empty() || model.getCandidates(names.front()).size() != 1)
                throw Error(annotation.cui, "does not name one concept");
            annotation.cui = toQString(model.getCui(model.getCandidates(names.front()).front().conceptId));
        }
    }
}

QString readSourceFile(const QString &path)
{
    return toQString(TextInput(path).readAll());
}

void makeWorldReadable(const QString &path)
{
    QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ReadGroup | QFile::ReadOther);
}

void writeReviewDocuments(const QString &sourcePath, const Model &model, const QDir &outputDirectory)
{
    Collection collection{.name = "Model-labelled answers to the example"};
    QByteArray csv = formatCsvRow({"name", "text"});
    for (const QString &documentBlock : readSourceFile(sourcePath).split("# ", Qt::SkipEmptyParts)) {
        const Document &document = collection.documents.emplace_back(
            parseAnnotatedText(documentBlock.section('\n', 0, 0), documentBlock.section('\n', 1).trimmed()));
        csv += formatCsvRow({document.name, toQString(document.text)});
    }
    resolveAnnotationCuis(collection, model);
    writeFile(outputDirectory.filePath("notes.csv"), csv);
    writeCorpus({.collections = {collection}}, outputDirectory.filePath("answers.json"));
    for (const char *name : {"notes.csv", "answers.json"})
        makeWorldReadable(outputDirectory.filePath(name));
}

void buildExample(const QDir &sourceDirectory, const QDir &outputDirectory)
{
    Collection trainingSet;
    for (const QString &line : readSourceFile(sourceDirectory.filePath("training.txt")).split('\n', Qt::SkipEmptyParts))
        trainingSet.documents.push_back(parseAnnotatedText({}, line));
    const std::vector<const Document *> documents = trainingSet.getDocumentPointers();

    BuildRequest request{.vectorOptions = {.dimensions = 100, .minDocumentCount = 2, .isPublicCorpus = true},
                         .description = "A demonstration with invented ids and notes. Not for clinical use."};
    for (const char *name : {"concepts.csv", "ambiguous-names.csv", "types.csv", "hierarchy.csv"}) {
        if (sourceDirectory.exists(name))
            request.terminologyPaths.append(sourceDirectory.filePath(name));
    }
    // The small test model has fixed vectors so that its results can be verified by hand.
    if (sourceDirectory.exists("vectors.txt"))
        request.vectorsPath = sourceDirectory.filePath("vectors.txt");
    else
        request.textSource = createMemoryDocumentSource(documents);
    const BuildResult builtModel = buildModel(request);

    resolveAnnotationCuis(trainingSet, *builtModel.model);
    ModelEditor editor(*builtModel.model);
    Trainer(editor, {.isPublicCorpus = true}).trainOnAnnotatedDocuments(documents, {});
    deriveTypeVectors(editor);
    // Learned vectors are mean-centered, so their similarities are lower than MedCAT's defaults assume.
    editor.setLinkerOptions(request.textSource ? LinkerOptions{twoStepLinkerId, 0.2, 5, 0.1}
                                               : LinkerOptions{twoStepLinkerId});
    writePack(*editor.commit("trained on the example's marked notes"), builtModel.files,
              outputDirectory.filePath("example.zip"));
    makeWorldReadable(outputDirectory.filePath("example.zip"));
    if (sourceDirectory.exists("review.txt"))
        writeReviewDocuments(sourceDirectory.filePath("review.txt"), *builtModel.model, outputDirectory);
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    catscope::registerBuiltInComponents();
    try {
        buildExample(QCoreApplication::arguments().value(1), QCoreApplication::arguments().value(2));
    } catch (const std::exception &error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
    return 0;
}
