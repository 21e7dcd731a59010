#pragma once

#include "core/linking/explanation.h"
#include "core/linking/token_stream.h"

#include <QCborValue>

namespace catscope {

/// A mention in the sequence of a sentence's mentions.
struct SequenceElement {
    Span tokenSpan;
    std::span<const Candidate> candidates;
};

/// Hidden Markov model over semantic types: type-to-type transition counts within sentences, and type-to-concept
/// emission counts. The counts accumulate over training runs.
class TypeHmm {
public:
    using State = std::uint32_t;
    static constexpr State startState = 0;
    static constexpr State untypedState = 1;

    TypeHmm();
    explicit TypeHmm(const QCborValue &stored);
    QCborValue toCbor() const;
    /// Returns the HMM of `model`, which must have been trained for the type-sequence linker.
    static std::shared_ptr<const TypeHmm> loadFromModel(const Model &model);

    /// Calls `visit` with each sentence's subrange of `sequence`. The elements must be sorted and must not overlap.
    void forEachSentence(const TokenStream &tokens, std::span<const SequenceElement> sequence,
                         const std::function<void(std::span<const SequenceElement>)> &visit) const;

    /// Counts the concepts of each type in `model`. Must be called before countSentence().
    void countConceptsPerType(const Model &model);
    /// Counts the emissions of the elements that have one candidate, and the transitions between adjacent such
    /// elements.
    void countSentence(const Model &model, std::span<const SequenceElement> sentence);

    /// Returns noId for an unknown type, whose probabilities then come from smoothing alone.
    State findState(const Model &model, TypeId type) const;
    double getTransitionProbability(State from, State to) const;
    double getEmissionProbability(State state, std::string_view cui) const;
    /// Returns the number of transitions counted from state `from`.
    double getOutgoingCount(State from) const { return from < m_totals.size() ? m_totals[from].outgoingCount : 0; }

    /// Builds and decodes the lattice of `sentence`.
    Lattice decodeSentence(const TokenStream &tokens, std::span<const SequenceElement> sentence) const;

    QSet<quint64> countedDocumentHashes;
    QSet<quint64> legacyDocumentHashes; ///< Hashes of whole texts, read from format 1 and never written.

private:
    struct StateTotals {
        double outgoingCount = 0;
        double mentionCount = 0;
        double conceptCount = 0;
    };

    State internState(std::string_view id);

    bool m_usesLegacySentences = false; ///< Counted by Catscope 0.2, whose sentence boundaries it must keep.
    StringTable m_states;
    std::vector<StateTotals> m_totals;
    StringTable m_cuis;
    QHash<std::pair<State, State>, double> m_transitionCounts;
    QHash<std::pair<State, std::uint32_t>, double> m_emissionCounts;
};

/// Returns the concept's types, or the single element noId if it has none.
std::span<const TypeId> getTypesOrNoId(const Model &model, ConceptId id);

} // namespace catscope
