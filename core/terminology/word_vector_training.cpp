#include "core/linking/token_stream.h"
#include "core/math/random.h"
#include "core/privacy/redactor.h"
#include "core/terminology/word_vectors.h"

#include <Eigen/Eigenvalues>
#include <Eigen/SparseCore>

namespace catscope {
namespace {

using DenseRowMatrix = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
using SparseRowMatrix = Eigen::SparseMatrix<float, Eigen::RowMajor, std::int64_t>;

constexpr std::size_t maxCorpusTokenCount = 100000000;
constexpr std::size_t maxVocabularySize = 200000;
constexpr int cooccurrenceWindowSize = 10; ///< Words on each side.

/// The documents as a sequence of word ids, separated by noId.
struct TokenizedCorpus {
    std::vector<VocabularyWord> words;
    std::vector<std::uint32_t> tokens;
};

/// Excludes numbers, dates and record ids, which carry no semantics and may identify a patient.
bool isVocabularyCandidate(std::string_view word)
{
    const auto digitCount = std::size_t(std::ranges::count_if(word, [](char c) { return c >= '0' && c <= '9'; }));
    return digitCount < 4 && digitCount < word.size() && word.size() <= 60 && word != "." && word != ":" &&
           !word.contains('@') && !containsPlaceholder(word);
}

TokenizedCorpus tokenizeCorpus(const Model &model, const DocumentSource &textSource,
                               const WordVectorTrainingOptions &options, const Progress &progress)
{
    struct WordStatistics {
        std::int64_t occurrenceCount = 0;
        int documentCount = 0;
        qsizetype lastDocumentIndex = -1;
        DocumentSupport support;
    };
    Redactor redactor(std::make_shared<const PublicVocabulary>(model), options.minDocumentCount);
    if (!options.isPublicCorpus)
        textSource(
            [&](Document &&document) {
                redactor.countWords({.text = std::move(document.text), .patientId = document.patientId});
            },
            progress.createSubrange(0, 0.4));
    TokenStream tokens(model);
    StringTable wordTable;
    std::vector<WordStatistics> wordStatistics;
    QSet<quint64> seenDocumentHashes;
    TokenizedCorpus corpus;
    textSource(
        [&](Document &&document) {
            const qsizetype documentIndex = seenDocumentHashes.size();
            seenDocumentHashes.insert(hashBytes(document.text));
            if (corpus.tokens.size() > maxCorpusTokenCount || seenDocumentHashes.size() == documentIndex)
                return;
            const SourceId source = computeSourceId(document);
            document.annotations.clear();
            const std::string text = options.isPublicCorpus ? document.text : redactor.redactDocument(document).text;
            tokens.tokenize(text);
            for (int token = 0; token < tokens.size(); ++token) {
                if (tokens.getLexeme(token).isSkipped || !isVocabularyCandidate(tokens.getLowercase(token)))
                    continue;
                const std::uint32_t word = corpus.tokens.emplace_back(wordTable.intern(tokens.getLowercase(token)));
                wordStatistics.resize(wordTable.size());
                ++wordStatistics[word].occurrenceCount;
                wordStatistics[word].support.addSource(source);
                wordStatistics[word].documentCount +=
                    std::exchange(wordStatistics[word].lastDocumentIndex, documentIndex) == documentIndex ? 0 : 1;
            }
            corpus.tokens.push_back(noId);
        },
        progress.createSubrange(0.4, 1));

    std::vector<std::uint32_t> retainedWords;
    for (std::uint32_t word = 0; word < wordTable.size(); ++word) {
        if (wordStatistics[word].documentCount >= options.minDocumentCount &&
            wordStatistics[word].support.isSufficient(options.minDocumentCount))
            retainedWords.push_back(word);
    }
    std::ranges::stable_sort(retainedWords, std::greater(),
                             [&](std::uint32_t word) { return wordStatistics[word].occurrenceCount; });
    retainedWords.resize(std::min(retainedWords.size(), maxVocabularySize));
    std::vector<std::uint32_t> vocabularyIds(wordTable.size(), noId);
    for (const std::uint32_t word : retainedWords) {
        vocabularyIds[word] = std::uint32_t(corpus.words.size());
        corpus.words.push_back({std::string(wordTable[word]), wordStatistics[word].occurrenceCount, {}});
    }
    std::erase_if(corpus.tokens, [&](std::uint32_t word) { return word != noId && vocabularyIds[word] == noId; });
    for (std::uint32_t &word : corpus.tokens)
        word = word == noId ? noId : vocabularyIds[word];
    return corpus;
}

/// Counts co-occurrences one word at a time, so that only one row of the count matrix is in memory.
class CooccurrenceCounter {
public:
    explicit CooccurrenceCounter(const TokenizedCorpus &corpus)
        : m_corpus(corpus), m_positionOffsets(corpus.words.size() + 2), m_weights(corpus.words.size())
    {
        for (std::size_t word = 0; word < corpus.words.size(); ++word)
            m_positionOffsets[word + 2] = m_positionOffsets[word + 1] + std::size_t(corpus.words[word].count);
        m_positions.resize(m_positionOffsets.back());
        for (std::size_t position = 0; position < corpus.tokens.size(); ++position) {
            if (corpus.tokens[position] != noId)
                m_positions[m_positionOffsets[corpus.tokens[position] + 1]++] = std::uint32_t(position);
        }
    }

    /// Returns the words that co-occur with `word`, each with its distance-weighted count.
    std::vector<std::pair<std::uint32_t, float>> countNeighbors(std::size_t word)
    {
        std::vector<std::pair<std::uint32_t, float>> neighbors;
        for (std::size_t occurrenceIndex = m_positionOffsets[word]; occurrenceIndex < m_positionOffsets[word + 1];
             ++occurrenceIndex) {
            for (const int direction : {-1, 1}) {
                std::size_t position = m_positions[occurrenceIndex];
                for (int distance = 0;
                     distance < cooccurrenceWindowSize &&
                     (position += std::size_t(direction)) < m_corpus.tokens.size() && m_corpus.tokens[position] != noId;
                     ++distance) {
                    double &weight = m_weights[m_corpus.tokens[position]];
                    if (weight == 0)
                        neighbors.emplace_back(m_corpus.tokens[position], 0);
                    weight += cooccurrenceWindowSize - distance;
                }
            }
        }
        for (auto &[neighbor, weight] : neighbors)
            weight = float(std::exchange(m_weights[neighbor], 0));
        return neighbors;
    }

private:
    const TokenizedCorpus &m_corpus;
    std::vector<std::size_t> m_positionOffsets;
    std::vector<std::uint32_t> m_positions;
    std::vector<double> m_weights;
};

SparseRowMatrix computePpmiMatrix(const TokenizedCorpus &corpus, const Progress &progress)
{
    constexpr std::size_t maxNeighborCount = 1000;
    // Context distribution smoothing reduces the bias of PMI toward rare contexts (Levy, Goldberg and Dagan 2015).
    Eigen::ArrayXf contextProbabilities(Eigen::Index(corpus.words.size()));
    for (Eigen::Index word = 0; word < contextProbabilities.size(); ++word)
        contextProbabilities[word] = std::pow(float(corpus.words[std::size_t(word)].count), 0.75F);
    contextProbabilities /= contextProbabilities.sum();

    CooccurrenceCounter cooccurrenceCounter(corpus);
    SparseRowMatrix matrix(contextProbabilities.size(), contextProbabilities.size());
    for (Eigen::Index word = 0; word < contextProbabilities.size(); ++word) {
        progress.report(word, contextProbabilities.size());
        auto neighbors = cooccurrenceCounter.countNeighbors(std::size_t(word));
        const double totalWeight = std::accumulate(neighbors.begin(), neighbors.end(), 0.0,
                                                   [](double sum, const auto &entry) { return sum + entry.second; });
        for (auto &[neighbor, weight] : neighbors)
            weight = float(std::log(weight / totalWeight / contextProbabilities[neighbor]));
        std::erase_if(neighbors, [](const auto &entry) { return entry.second <= 0; });
        if (neighbors.size() > maxNeighborCount) {
            std::ranges::stable_sort(neighbors, std::greater(), &std::pair<std::uint32_t, float>::second);
            neighbors.resize(maxNeighborCount);
        }
        std::ranges::sort(neighbors);
        matrix.startVec(word);
        for (const auto &[neighbor, pmi] : neighbors)
            matrix.insertBack(word, neighbor) = pmi;
    }
    matrix.finalize();
    return matrix;
}

/// Replaces `columns` with an orthonormal basis, sorted by descending singular value, and returns the singular values.
Eigen::VectorXf orthonormalizeColumns(DenseRowMatrix &columns)
{
    const Eigen::MatrixXf gramMatrix = columns.transpose() * columns;
    const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(gramMatrix.cast<double>());
    const Eigen::ArrayXf eigenvalues = solver.eigenvalues().reverse().cast<float>();
    const Eigen::VectorXf scales = (eigenvalues > eigenvalues[0] * 1e-6F).select(eigenvalues.rsqrt(), 0);
    columns = columns * (solver.eigenvectors().rowwise().reverse().cast<float>() * scales.asDiagonal());
    return eigenvalues.max(0).sqrt();
}

/// Randomized SVD by subspace iteration (Halko, Martinsson and Tropp). Returns U * sqrt(S) for the leading `dimensions`
/// components.
DenseRowMatrix computeRandomizedSvd(const SparseRowMatrix &matrix, Eigen::Index dimensions, quint64 seed,
                                    const Progress &progress)
{
    constexpr int iterationCount = 3;
    Random random(seed);
    DenseRowMatrix basis = DenseRowMatrix::NullaryExpr(matrix.rows(), std::min(matrix.rows(), dimensions + 24),
                                                       [&] { return float(random.drawUniform() - 0.5); });
    Eigen::VectorXf singularValues;
    for (int iteration = 0; iteration < iterationCount; ++iteration) {
        progress.report(iteration, iterationCount);
        DenseRowMatrix rightBasis = matrix.transpose() * basis;
        orthonormalizeColumns(rightBasis);
        progress.throwIfCanceled();
        basis = matrix * rightBasis;
        singularValues = orthonormalizeColumns(basis);
    }
    return basis.leftCols(dimensions) * singularValues.head(dimensions).cwiseSqrt().asDiagonal();
}

} // namespace

std::vector<VocabularyWord> trainWordVectors(const Model &tokenizerModel, const DocumentSource &textSource,
                                             const WordVectorTrainingOptions &options, const Progress &progress)
{
    constexpr std::size_t minVocabularySize = 20;
    TokenizedCorpus corpus = tokenizeCorpus(tokenizerModel, textSource, options, progress.createSubrange(0, 0.2));
    if (corpus.words.size() < minVocabularySize)
        throw Error(Tr::tr("Too few notes to learn word vectors from: only %Ln word(s) stand in %1 or more of them. "
                           "Add notes, or give a file of vectors.",
                           nullptr, int(corpus.words.size()))
                        .arg(options.minDocumentCount));
    const Eigen::Index dimensions = std::min<Eigen::Index>(options.dimensions, std::ssize(corpus.words) / 4);
    DenseRowMatrix vectors = computeRandomizedSvd(computePpmiMatrix(corpus, progress.createSubrange(0.2, 0.4)),
                                                  dimensions, options.seed, progress.createSubrange(0.4, 1));

    // MedCAT's context vectors are unweighted means of these vectors, so subtract the mean vector and down-weight
    // frequent words.
    constexpr double frequencySmoothing = 1e-3;
    vectors.rowwise() -= vectors.colwise().mean().eval();
    for (std::size_t word = 0; word < corpus.words.size(); ++word) {
        const double relativeFrequency = double(corpus.words[word].count) / double(corpus.tokens.size());
        const Eigen::RowVectorXf vector = vectors.row(Eigen::Index(word)).normalized() *
                                          float(frequencySmoothing / (frequencySmoothing + relativeFrequency));
        corpus.words[word].vector.assign(vector.begin(), vector.end());
    }
    std::erase_if(corpus.words, [](const VocabularyWord &word) {
        return std::ranges::count(word.vector, 0.0F) == std::ssize(word.vector);
    });
    return std::move(corpus.words);
}

} // namespace catscope
