#include "core/corpus/corpus_format.h"
#include "core/corpus/data_loss.h"
#include "core/corpus/trainer_json.h"
#include "core/io/output_file.h"

#include <QRegularExpression>

namespace catscope {
namespace {

bool detectTrainerJson(const QString &suffix, const QString &textPrefix)
{
    if ((!textPrefix.startsWith('{') && !textPrefix.startsWith('[')) || suffix == "jsonl" || suffix == "ndjson")
        return false;
    static const QRegularExpression trainerKeyPattern(R"re((?<!\\)"(?:projects|documents)"\s*:\s*\[)re");
    // A long concept filter can precede "documents".
    static const QRegularExpression filterKeyPattern(R"re((?<!\\)"cuis"\s*:\s*"[^"]*\z)re");
    static const QRegularExpression bioCKeyPattern(R"re((?<!\\)"(?:infons|passages)"\s*:)re");
    return textPrefix.contains(filterKeyPattern) ||
           (textPrefix.contains(trainerKeyPattern) && !textPrefix.contains(bioCKeyPattern));
}

void writeMedCatTrainingJson(const Corpus &corpus, const QString &path, const Model * /*model*/)
{
    Corpus selection = corpus;
    for (Collection &collection : selection.collections) {
        for (Document &document : collection.documents) {
            document = selectAnnotations(std::move(document), isTrainableInMedCat);
            document.patientId.clear();
            document.date.clear();
            document.columns.clear();
        }
    }
    writeFile(path, toTrainerJson(selection, TrainerRecordPolicy::Normalize));
}

} // namespace

CorpusFormat createTrainerJsonFormat()
{
    return {
        .id = "trainer",
        .label = Tr::tr("MedCATtrainer JSON (lossless)"),
        .description = Tr::tr("Everything, for Catscope, MedCATtrainer and archives. Not for training MedCAT, which "
                              "learns rejected and unreviewed links as correct."),
        .suffixes = {"json"},
        .detect = detectTrainerJson,
        .read = readTrainerJson,
        .write = [](const Corpus &corpus, const QString &path,
                    const Model *) { writeFile(path, toTrainerJson(corpus, TrainerRecordPolicy::PreserveOriginals)); },
        .describeLoss = [](const Corpus &) { return QStringList(); }};
}

CorpusFormat createMedCatTrainingFormat()
{
    return {.id = "medcat",
            .label = Tr::tr("JSON for training MedCAT"),
            .description =
                Tr::tr("Only the confirmed links and meta-annotations, which MedCAT’s trainer reads correctly."),
            .suffixes = {"medcat.json"},
            .write = writeMedCatTrainingJson,
            .describeLoss = [](const Corpus &corpus) {
                using enum DataLoss;
                return describeDataLoss(corpus,
                                        {UnjudgedAnnotations, RejectedAnnotations, DiscontinuousOrUnlinkedAnnotations,
                                         SuggestedMetaAnnotations, UnconfirmedRelations, DocumentFields});
            }};
}

} // namespace catscope
