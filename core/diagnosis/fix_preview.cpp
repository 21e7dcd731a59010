#include "core/diagnosis/fix_preview.h"

#include "core/base/map_entries.h"
#include "core/diagnosis/parallel_ranges.h"

namespace catscope {
namespace {

enum class SettingScope : std::uint8_t { None, ContextScores, AllMentions };

/// Returns which mentions the differences between the settings of `before` and `after` can affect.
SettingScope findSettingScope(const ModelConfig &before, const ModelConfig &after)
{
    static const QStringList scoringSettings{"linker",
                                             "similarity_threshold",
                                             "alpha_midpoint",
                                             "alpha_sharpness",
                                             "prefer_primary_name",
                                             "prefer_frequent_concepts",
                                             "train_count_threshold",
                                             "context_ignore_center_tokens",
                                             "context_vector_sizes",
                                             "context_vector_weights",
                                             "filter_before_disamb"};
    // An only candidate scores 1, whatever the context.
    const auto acceptsOnlyCandidates = [](const ModelConfig &config) {
        return !config.dynamicThreshold && config.linkerOptions.threshold <= 1;
    };
    SettingScope scope = SettingScope::None;
    for (const LinkSetting &setting : getLinkSettings()) {
        if (setting.read(before) == setting.read(after))
            continue;
        if (!scoringSettings.contains(setting.getName()) || !acceptsOnlyCandidates(before) ||
            !acceptsOnlyCandidates(after))
            return SettingScope::AllMentions;
        scope = SettingScope::ContextScores;
    }
    return scope;
}

/// Whether, under equal settings, the links of `after` can differ from those of `before` only where a changed name or
/// word occurs.
bool hasOnlyLocalChanges(const Model &before, const Model &after)
{
    return isMedCatLinker(before.getConfig().linkerOptions.linker) &&
           isMedCatLinker(after.getConfig().linkerOptions.linker) && !after.getConfig().usesDeepSpellCheck &&
           after.getDelta().training == before.getDelta().training &&
           after.getDelta().conceptTypes == before.getDelta().conceptTypes;
}

void markAffectedDocuments(const WordIndex &index, const Model &before, const Model &after, std::vector<bool> &isMarked)
{
    // A word that enters or leaves the spell checker's dictionary changes the corrections of similar words.
    const auto markCorrections = [&](std::string_view word) {
        if (after.getConfig().usesSpacy() && after.getTables().nameWords.find(word) == noId)
            index.markDocumentsNearWord(word, isMarked);
    };
    for (const auto &[name, record] : MapEntries(after.getDelta().names)) {
        if (const auto previous = before.getDelta().names.constFind(name);
            previous != before.getDelta().names.cend() && *previous == record)
            continue;
        const QStringList words = toQString(after.getName(name)).split(toQString(after.getConfig().separator));
        index.markDocumentsWithForms(words, isMarked);
        for (const QString &word : words)
            markCorrections(word.toStdString());
    }
    const StringTable &protectedWords = after.getDelta().protectedWords;
    for (std::uint32_t word = before.getDelta().protectedWords.size(); word < protectedWords.size(); ++word)
        markCorrections(protectedWords[word]);
}

std::vector<std::size_t> findAffectedDocuments(const ErrorAnalysis &analysis, const Model &after)
{
    const Model &before = *analysis.configuredModel.model;
    const SettingScope scope = findSettingScope(before.getConfig(), after.getConfig());
    const bool isLocal = scope != SettingScope::AllMentions && hasOnlyLocalChanges(before, after) &&
                         analysis.configuredModel.options == before.getConfig().linkerOptions;
    std::vector<bool> isMarked(analysis.documents.size(), !isLocal);
    for (const WordIndex &index : isLocal ? std::span(analysis.wordIndices) : std::span<const WordIndex>())
        markAffectedDocuments(index, before, after, isMarked);
    std::vector<std::size_t> documentIndices;
    for (std::size_t i = 0; i < isMarked.size(); ++i) {
        if (isMarked[i] || (scope == SettingScope::ContextScores && analysis.documents[i].hasContextScores))
            documentIndices.push_back(i);
    }
    return documentIndices;
}

/// `gold` is null for an unlabeled document.
void appendLinkChanges(const AnalyzedDocument &entry, const DocumentLinks &linksAfter, const GoldAnnotations *gold,
                       const Model &model, std::vector<PreviewedLinkChange> &changes)
{
    DocumentLinks differingLinks;
    std::ranges::set_symmetric_difference(entry.links, linksAfter, std::back_inserter(differingLinks));
    std::map<Span, std::array<QString, 2>> cuisBySpan;
    for (const auto &link : differingLinks)
        cuisBySpan[link.first].at(std::ranges::binary_search(linksAfter, link) ? 1 : 0) =
            toQString(model.getCui(link.second));
    for (const auto &[span, cuis] : cuisBySpan)
        changes.push_back({entry.document, span, cuis[0], cuis[1],
                           gold ? classifyLinkChange(*gold, span, cuis[0], cuis[1]) : LinkChangeKind::Unreviewed});
}

} // namespace

qint64 FixPreview::countChanges(LinkChangeKind kind) const
{
    return std::ranges::count(changes, kind, &PreviewedLinkChange::kind);
}

FixPreview previewFix(const ErrorAnalysis &analysis, const ModelFix &fix, int threadCount, const Progress &progress)
{
    ModelEditor editor(*analysis.configuredModel.model);
    if (analysis.configuredModel.options != editor.getWorkingCopy().getConfig().linkerOptions)
        editor.setLinkerOptions(analysis.configuredModel.options);
    fix.apply(editor);
    const Model &model = editor.getWorkingCopy();
    const std::vector<std::size_t> documentIndices = findAffectedDocuments(analysis, model);

    std::vector<ConfusionCounts> countsBefore(analysis.evaluation.documents.size());
    std::ranges::transform(analysis.evaluation.documents, countsBefore.begin(), &DocumentCounts::overall);
    std::vector<ConfusionCounts> countsAfter = countsBefore;
    const auto relinkRange = [&](std::size_t begin, std::size_t end, const Progress &rangeProgress) {
        Annotator annotator(model, model.getConfig().linkerOptions, rangeProgress);
        std::vector<PreviewedLinkChange> changes;
        for (std::size_t i = begin; i < end; ++i) {
            rangeProgress.report(i - begin, end - begin);
            const AnalyzedDocument &entry = analysis.documents[documentIndices[i]];
            const DocumentLinks links =
                collectLinks(annotator.annotate(entry.document->text), model, entry.allowedCuis);
            if (links == entry.links)
                continue;
            if (!analysis.isScored(documentIndices[i])) {
                appendLinkChanges(entry, links, nullptr, model, changes);
                continue;
            }
            const GoldAnnotations gold(*entry.document, entry.allowedCuis);
            appendLinkChanges(entry, links, &gold, model, changes);
            Evaluation evaluation;
            scoreEntities(*entry.document, gold, annotator.getEntities(), model, evaluation);
            countsAfter[documentIndices[i]] = evaluation.overall;
        }
        return changes;
    };
    FixPreview preview;
    preview.relinkedDocumentCount = documentIndices.size();
    for (auto &changes : mapRangesInParallel(documentIndices.size(), threadCount, progress, relinkRange))
        std::ranges::move(changes, std::back_inserter(preview.changes));
    std::ranges::stable_sort(preview.changes, {}, [](const PreviewedLinkChange &change) {
        return std::pair(change.kind != LinkChangeKind::Broken, change.kind != LinkChangeKind::Fixed);
    });
    preview.scores = computeScores(countsAfter);
    preview.pairedTest = runPairedTest(countsBefore, countsAfter);
    return preview;
}

} // namespace catscope
