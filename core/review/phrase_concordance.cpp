#include "core/review/phrase_concordance.h"

#include "core/text/offset_map.h"
#include "core/text/spacy_lexemes.h"
#include "core/text/unicode.h"

#include <cmath>
#include <numeric>

namespace catscope {
namespace review {
namespace {

struct LineContexts {
    std::vector<DocumentLocation> locations;
    std::vector<ContextProfile> profiles;
    std::unordered_map<std::uint64_t, std::string> wordsByHash; ///< Only the content words that several contexts have.
};

struct Clustering {
    std::vector<ContextProfile> centroids;
    std::vector<int> assignments;
    double separation = 0;
};

LineContexts loadLineContexts(const Project &project, const std::vector<DocumentLocation> &locations,
                              const Progress &progress)
{
    constexpr int marginLength = 250;
    const std::unordered_set<std::string_view> stopWords(spacy::getEnglishStopWords().begin(),
                                                         spacy::getEnglishStopWords().end());
    LineContexts contexts{locations, {}, {}};
    std::unordered_map<std::uint64_t, int> contextCounts;
    DocumentId loadedId = 0;
    std::string text;
    OffsetMap offsets;
    for (const DocumentLocation &location : locations) {
        progress.report(contexts.profiles.size(), locations.size());
        if (std::exchange(loadedId, location.documentId) != location.documentId) {
            text = project.loadText(loadedId);
            offsets = OffsetMap(text);
        }
        const int start = std::max(0, location.span.start - marginLength);
        const std::string_view excerpt = offsets.slice({start, location.span.end + marginLength});
        const PhraseTokens tokens(excerpt);
        const OffsetMap excerptOffsets(excerpt);
        const ContextProfile &profile = contexts.profiles.emplace_back(computeContextProfile(
            tokens, tokens.toTokenSpan({location.span.start - start, location.span.end - start})));
        for (const auto &entry : profile)
            ++contextCounts[entry.first];
        for (int token = 0; token < tokens.size(); ++token) {
            const std::uint64_t hash = tokens[token].hash;
            if (!profile.contains(hash) || contextCounts[hash] != 2)
                continue;
            if (std::string word = unicode::toLowerCase(excerptOffsets.slice(tokens[token].span));
                !stopWords.contains(word))
                contexts.wordsByHash.emplace(hash, std::move(word));
        }
    }
    return contexts;
}

/// Returns the normalized sum of the 60 heaviest content words in the contexts `indices`.
ContextProfile computeCentroid(const LineContexts &contexts, const std::vector<std::size_t> &indices)
{
    constexpr std::size_t maxWordCount = 60;
    std::unordered_map<std::uint64_t, float> sums;
    for (const std::size_t index : indices) {
        for (const auto &[word, weight] : contexts.profiles[index]) {
            if (contexts.wordsByHash.contains(word))
                sums[word] += weight;
        }
    }
    std::vector<std::pair<float, std::uint64_t>> weights;
    weights.reserve(sums.size());
    for (const auto &[word, sum] : sums)
        weights.emplace_back(std::sqrt(sum), word);
    std::ranges::sort(weights, std::greater());
    weights.resize(std::min(weights.size(), maxWordCount));
    float squaredNorm = 0;
    for (const auto &entry : weights)
        squaredNorm += entry.first * entry.first;
    ContextProfile centroid;
    for (const auto &[weight, word] : weights)
        centroid[word] = weight / std::sqrt(squaredNorm);
    return centroid;
}

std::vector<std::size_t> listMembers(const std::vector<int> &assignments, int cluster)
{
    std::vector<std::size_t> members;
    for (std::size_t index = 0; index < assignments.size(); ++index) {
        if (assignments[index] == cluster)
            members.push_back(index);
    }
    return members;
}

/// Returns the smallest, over the clusters, of how much nearer their members are to their own centroid than to any
/// other, from 0 to 1; or 0 if a cluster is too small.
double computeSeparation(const LineContexts &contexts, const Clustering &clustering)
{
    const std::size_t minMemberCount = std::max<std::size_t>(4, contexts.profiles.size() / 20);
    double separation = 1;
    for (std::size_t cluster = 0; cluster < clustering.centroids.size(); ++cluster) {
        const std::vector<std::size_t> members = listMembers(clustering.assignments, int(cluster));
        std::vector<double> sums(clustering.centroids.size());
        for (const std::size_t member : members) {
            for (std::size_t other = 0; other < sums.size(); ++other)
                sums[other] += double(computeSimilarity(contexts.profiles[member], clustering.centroids[other]));
        }
        const double ownSum = std::exchange(sums[cluster], 0);
        if (members.size() < minMemberCount || ownSum <= 0)
            return 0;
        separation = std::min(separation, 1 - std::ranges::max(sums) / ownSum);
    }
    return separation;
}

/// Spherical k-means. `attempt` selects the first seed, and each further seed is a context far from the others.
Clustering clusterContexts(const LineContexts &contexts, std::size_t clusterCount, std::size_t attempt)
{
    constexpr int iterationCount = 6;
    Clustering clustering;
    clustering.centroids.push_back(computeCentroid(contexts, {attempt * 7919 % contexts.profiles.size()}));
    while (clustering.centroids.size() < clusterCount) {
        const auto computeNovelty = [&](const ContextProfile &profile) {
            const auto contentWordCount = float(std::ranges::count_if(
                profile, [&](const auto &entry) { return contexts.wordsByHash.contains(entry.first); }));
            const int nearest = findNearestProfile(profile, clustering.centroids);
            return contentWordCount * (0.1F - computeSimilarity(profile, clustering.centroids[std::size_t(nearest)]));
        };
        const auto seed = std::ranges::max_element(contexts.profiles, {}, computeNovelty);
        clustering.centroids.push_back(computeCentroid(contexts, {std::size_t(seed - contexts.profiles.begin())}));
    }
    for (int iteration = 0; iteration <= iterationCount; ++iteration) {
        for (std::size_t cluster = 0; iteration > 0 && cluster < clusterCount; ++cluster)
            clustering.centroids[cluster] =
                computeCentroid(contexts, listMembers(clustering.assignments, int(cluster)));
        clustering.assignments.clear();
        for (const ContextProfile &profile : contexts.profiles)
            clustering.assignments.push_back(findNearestProfile(profile, clustering.centroids));
    }
    clustering.separation = computeSeparation(contexts, clustering);
    return clustering;
}

/// Returns a clustering without centroids if the contexts do not separate.
Clustering findSenses(const LineContexts &contexts)
{
    constexpr double minSeparation = 0.7;
    constexpr double furtherSenseTolerance = 0.05;
    constexpr std::size_t attemptCount = 3;
    Clustering best{{}, std::vector<int>(contexts.profiles.size()), minSeparation};
    for (std::size_t clusterCount = 2; clusterCount <= 3 && !contexts.profiles.empty(); ++clusterCount) {
        for (std::size_t attempt = 0; attempt < attemptCount; ++attempt) {
            Clustering clustering = clusterContexts(contexts, clusterCount, attempt);
            const double bonus = clusterCount > best.centroids.size() ? furtherSenseTolerance : 0;
            if (clustering.separation >= minSeparation && clustering.separation + bonus > best.separation)
                best = std::move(clustering);
        }
    }
    return best;
}

QStringList listKeywords(const LineContexts &contexts, const Clustering &clustering, std::size_t cluster)
{
    constexpr std::size_t keywordCount = 4;
    std::vector<std::pair<float, std::uint64_t>> margins;
    for (const auto &[word, weight] : clustering.centroids[cluster]) {
        float margin = 2 * weight;
        for (const ContextProfile &centroid : clustering.centroids)
            margin -= centroid.contains(word) ? centroid.at(word) : 0;
        margins.emplace_back(margin, word);
    }
    std::ranges::sort(margins, std::greater());
    QStringList keywords;
    for (std::size_t rank = 0; rank < std::min(keywordCount, margins.size()); ++rank)
        keywords.append(toQString(contexts.wordsByHash.at(margins[rank].second)));
    return keywords;
}

/// Sorts `members` by how few of the other members share their context words.
std::vector<DocumentLocation> sortByUnusualness(const LineContexts &contexts, const std::vector<std::size_t> &members)
{
    std::unordered_map<std::uint64_t, int> counts;
    for (const std::size_t member : members) {
        for (const auto &entry : contexts.profiles[member])
            ++counts[entry.first];
    }
    std::vector<std::pair<double, std::size_t>> sortKeys;
    for (const std::size_t member : members) {
        double typicality = 0;
        for (const auto &entry : contexts.profiles[member])
            typicality += std::log(counts[entry.first]) * (contexts.wordsByHash.contains(entry.first) ? 1 : 0.2);
        sortKeys.emplace_back(typicality / double(contexts.profiles[member].size() + 1), member);
    }
    std::ranges::sort(sortKeys);
    std::vector<DocumentLocation> lines;
    lines.reserve(sortKeys.size());
    for (const auto &sortKey : sortKeys)
        lines.push_back(contexts.locations[sortKey.second]);
    return lines;
}

} // namespace
} // namespace review

std::vector<PhraseSense> createConcordance(const Project &project, const std::vector<DocumentLocation> &mentions,
                                           bool mayHaveSeveralSenses, const Progress &progress)
{
    constexpr std::size_t maxContextCount = 2000;
    std::vector<DocumentLocation> readMentions;
    std::vector<DocumentLocation> otherMentions;
    for (std::size_t index = 0; index < mentions.size(); ++index)
        (readMentions.size() * mentions.size() <= index * maxContextCount ? readMentions : otherMentions)
            .push_back(mentions[index]);
    const review::LineContexts contexts = review::loadLineContexts(project, readMentions, progress);
    const review::Clustering clustering = mayHaveSeveralSenses
                                              ? review::findSenses(contexts)
                                              : review::Clustering{{}, std::vector<int>(readMentions.size())};
    std::vector<PhraseSense> senses(std::max<std::size_t>(1, clustering.centroids.size()));
    for (std::size_t cluster = 0; cluster < senses.size(); ++cluster) {
        PhraseSense &sense = senses[cluster];
        sense.lines = review::sortByUnusualness(contexts, review::listMembers(clustering.assignments, int(cluster)));
        sense.selector = {clustering.centroids, int(cluster)};
        if (senses.size() > 1)
            sense.keywords = review::listKeywords(contexts, clustering, cluster);
        else
            sense.lines.insert(sense.lines.end(), otherMentions.begin(), otherMentions.end());
    }
    std::ranges::stable_sort(senses, std::greater(), [](const PhraseSense &sense) { return sense.lines.size(); });
    return senses;
}

} // namespace catscope
