// Usage: catscope-relations-benchmark PACK NOTES PROJECT COUNT. If PROJECT does not exist, creates it with COUNT linked
// documents; otherwise times relation extraction on it. The documents of NOTES are repeated cyclically. In each
// repetition half of the CUIs are replaced by random ones, so that new concept pairs keep appearing, and 10% of all
// entities are linked to a single hub concept.

#include "core/application/builtin_components.h"
#include "core/base/json.h"
#include "core/math/random.h"
#include "core/pack/pack_reader.h"
#include "core/project/document_import.h"
#include "core/project/suggestion_store.h"
#include "core/project/suggestions.h"
#include "core/relations/sources.h"
#include "core/relations/stored_extraction_config.h"

#include <QElapsedTimer>
#include <QFileInfo>

#include <iostream>

using namespace catscope;

namespace {

void createBenchmarkProject(const ModelPtr &model, const QString &documentsPath, const QString &path,
                            std::size_t documentCount)
{
    const SuggestionGenerator suggester(model, {});
    Annotator annotator(*model, resolveLinkerOptions(model->getConfig()));
    std::vector<std::pair<QByteArray, std::vector<Suggestion>>> documents;
    readDocuments(documentsPath, {}, [&](Document &&document) {
        documents.emplace_back(QByteArray::fromStdString(document.text),
                               suggester.createSuggestions(annotator.annotate(document.text)));
    });
    Project::create(path);
    const auto project = Project::open(path);
    const Database &database = project->getDatabase();
    Random random(0);
    const auto pickRandomCui = [&] {
        return toQString(model->getCui(ConceptId(random.drawIndex(model->getConceptIdLimit()))));
    };
    const QString hubCui = pickRandomCui();
    const auto insertDocument = [&](qint64 batchId, std::size_t documentIndex) {
        auto [text, suggestions] = documents[documentIndex % documents.size()];
        const DocumentId id =
            insertDocumentText(database, batchId, {.name = QString::number(documentIndex), .text = text.toStdString()});
        QHash<QString, QString> cuiReplacements;
        for (Suggestion &suggestion : suggestions) {
            if (!cuiReplacements.contains(suggestion.cui))
                cuiReplacements[suggestion.cui] =
                    documentIndex >= documents.size() && random.drawIndex(2) == 0 ? pickRandomCui() : suggestion.cui;
            suggestion.cui = random.drawIndex(10) == 0 ? hubCui : cuiReplacements[suggestion.cui];
        }
        replaceStoredSuggestions(database, id, suggestions, {});
    };
    importBatch(*project, [&](qint64 batchId) {
        database.runTransaction([&] {
            for (std::size_t documentIndex = 0; documentIndex < documentCount; ++documentIndex)
                insertDocument(batchId, documentIndex);
        });
        return u"Added notes"_s;
    });

    // Store arbitrary verdicts for 2,000 random pairs; only the training time is measured, not the accuracy.
    const auto analysis = relations::analyzeProject(*project, model);
    for (int verdictIndex = 0; verdictIndex < 2000; ++verdictIndex) {
        const relations::RelationPrediction &prediction = analysis->getPredictions()[random.drawIndex(
            analysis->getPredictions().size() / (verdictIndex % 2 == 0 ? 1 : 50))];
        storeVerdict(*project, createRelationKey(analysis->getCorpus(), analysis->getGraph().getTriple(prediction.arc)),
                     verdictIndex % 2 == 1, {});
    }
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    registerBuiltInComponents();
    const QStringList arguments = QCoreApplication::arguments();
    const ModelPtr model = readPack(arguments.value(1));
    if (!QFileInfo::exists(arguments.value(3))) {
        createBenchmarkProject(model, arguments.value(2), arguments.value(3), arguments.value(4).toUInt());
        return 0;
    }
    QElapsedTimer timer;
    timer.start();
    const auto analysis = relations::analyzeProject(*Project::openForReading(arguments.value(3)), model);
    const QJsonObject metrics{{"seconds", double(timer.elapsed()) / 1000},
                              {"notes", qint64(analysis->getCorpus().getDocuments().size())},
                              {"links", qint64(analysis->getCorpus().getMentions().size())},
                              {"pairs", qint64(analysis->getPredictions().size())},
                              {"hypotheses", qint64(analysis->getHypotheses().size())}};
    std::cout << toCompactJson(metrics).toStdString() << '\n';
    return 0;
}
