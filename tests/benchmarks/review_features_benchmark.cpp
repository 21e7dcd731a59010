// Writes the review queue's features for each group of mentions in an annotated corpus, with the gold labels, as
// tab-separated values. review_priors.py fits the queue's prior weights to them.
//
//     catscope-review-features-benchmark PACK GOLD > FEATURES.tsv

#include "core/application/builtin_components.h"
#include "core/corpus/corpus_files.h"
#include "core/pack/pack_reader.h"
#include "core/project/document_import.h"
#include "core/project/project_purpose.h"
#include "core/project/versions.h"
#include "core/review/phrase_features.h"

#include <iostream>

using namespace catscope;
using namespace catscope::review;

namespace {

using GoldLinks = std::map<std::pair<DocumentId, Span>, QString>;

void printGroup(const SampleCorpus &corpus, const Model &model, const PhraseGroup &group, const GroupFeatures &features,
                const GoldLinks &gold)
{
    int openCount = 0;
    int mentionCount = 0;
    int rightConceptCount = 0;
    for (const GroupMention &mention : group.mentions) {
        const SampleDocument &document = corpus.documents[std::size_t(mention.documentIndex)];
        const Span span = document.tokens.toCharacterSpan(mention.tokenSpan);
        if (document.modelCoverage.findExactIndex(mention.tokenSpan) < 0 &&
            document.modelCoverage.countShorterSpans(mention.tokenSpan, span.getLength()) < 0)
            continue;
        ++openCount;
        if (const auto link = gold.find({document.id, span}); link != gold.end()) {
            ++mentionCount;
            rightConceptCount +=
                features.candidate && model.findConcept(link->second) == features.candidate->conceptId ? 1 : 0;
        }
    }
    if (openCount == 0)
        return;
    const SampleDocument &document = corpus.documents[std::size_t(group.mentions.front().documentIndex)];
    std::cout << document.getText(document.tokens.toCharacterSpan(group.mentions.front().tokenSpan))
                     .simplified()
                     .toStdString()
              << '\t' << int(features.groupClass) << '\t' << openCount << '\t' << mentionCount << '\t'
              << rightConceptCount;
    for (const float value : features.values)
        std::cout << '\t' << value;
    std::cout << '\n';
}

void printFeatures(const QString &packPath, const QString &goldPath)
{
    const ModelPtr pack = readPack(packPath);
    const std::unique_ptr<Project> project = Project::createInMemory();
    setPurpose(*project, ProjectPurpose::Improve, pack);
    const ModelPtr model = loadVersion(*project, pack, project->loadSettings().model.version);
    const Corpus goldCorpus = readCorpus(goldPath);
    GoldLinks gold;
    for (const Document *document : goldCorpus.getDocumentPointers()) {
        const DocumentId id = importDocument(*project, document->name, document->text).firstDocumentId;
        for (const Annotation &annotation : document->annotations) {
            if (isGoldAnnotation(annotation))
                gold[{id, annotation.span}] = annotation.cui;
        }
    }
    const SampleCorpus corpus = loadSampleCorpus(*project, model, std::numeric_limits<int>::max(), {});
    const WordStatistics statistics(corpus, *model, {});
    const FeatureExtractor extractor(corpus, statistics, *model);
    std::cout.precision(3);
    for (const PhraseGroup &group : findPhraseGroups(corpus, collectCandidatePhrases(corpus, statistics, {})))
        printGroup(corpus, *model, group, extractor.extractFeatures(group), gold);
}

} // namespace

int main(int argumentCount, char **arguments)
{
    const QCoreApplication application(argumentCount, arguments);
    if (argumentCount != 3) {
        std::cerr << "usage: catscope-review-features-benchmark PACK GOLD\n";
        return 2;
    }
    try {
        registerBuiltInComponents();
        printFeatures(QCoreApplication::arguments()[1], QCoreApplication::arguments()[2]);
    } catch (const std::exception &error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
