#include "core/linkers/type_sequence/type_hmm.h"

#include "core/base/cbor.h"
#include "core/base/map_entries.h"
#include "core/linkers/type_sequence/lattice.h"
#include "core/linkers/type_sequence/registration.h"
#include "core/text/sentences.h"

#include <numeric>

namespace catscope {
namespace {

constexpr int typeHmmFormatVersion = 2;
constexpr double additiveSmoothing = 0.1;

using PairCounts = QHash<std::pair<std::uint32_t, std::uint32_t>, double>;

QCborArray encodePairCounts(const PairCounts &counts)
{
    auto pairs = counts.keys();
    std::ranges::sort(pairs);
    QCborArray rows;
    for (const auto &pair : pairs)
        rows << qint64(pair.first) << qint64(pair.second) << counts[pair];
    return rows;
}

PairCounts decodePairCounts(const QCborValue &stored, const char *field, std::uint32_t firstIdLimit,
                            std::uint32_t secondIdLimit)
{
    const QCborArray rows = stored[QLatin1String(field)].toArray();
    PairCounts counts;
    for (qsizetype i = 0; i < rows.size(); i += 3) {
        const auto firstId = std::uint32_t(decodeStoredInteger(rows[i], field, 0, qint64(firstIdLimit) - 1));
        const auto secondId = std::uint32_t(decodeStoredInteger(rows[i + 1], field, 0, qint64(secondIdLimit) - 1));
        const double count = rows[i + 2].toDouble(qQNaN());
        validateStoredRange(field, count, 0, maxStoredMagnitude);
        counts[{firstId, secondId}] = count;
    }
    return counts;
}

bool hasLegacySentenceBoundary(std::string_view gapText)
{
    for (std::size_t i = gapText.find_first_of(".!?\n"); i != std::string_view::npos;
         i = gapText.find_first_of(".!?\n", i + 1)) {
        if (gapText[i] == '\n' || (i + 1 < gapText.size() && std::uint8_t(gapText[i + 1]) <= ' '))
            return true;
    }
    return false;
}

} // namespace

std::span<const TypeId> getTypesOrNoId(const Model &model, ConceptId id)
{
    const std::span<const TypeId> types = model.getConceptTypes(id);
    static constexpr TypeId noType = noId;
    return types.empty() ? std::span(&noType, 1) : types;
}

void TypeHmm::forEachSentence(const TokenStream &tokens, std::span<const SequenceElement> sequence,
                              const std::function<void(std::span<const SequenceElement>)> &visit) const
{
    const auto hasBoundary = [&](Span gap) {
        return m_usesLegacySentences ? hasLegacySentenceBoundary(tokens.getText().substr(std::size_t(gap.start),
                                                                                         std::size_t(gap.getLength())))
                                     : findNextSentenceStart(tokens.getText(), gap) >= 0;
    };
    for (std::size_t first = 0, next = 1; first < sequence.size(); ++next) {
        if (next == sequence.size() || hasBoundary({tokens[sequence[next - 1].tokenSpan.end - 1].byteSpan.end,
                                                    tokens[sequence[next].tokenSpan.start].byteSpan.start})) {
            visit(sequence.subspan(first, next - first));
            first = next;
        }
    }
}

TypeHmm::TypeHmm()
{
    internState("\nstart");
    internState("\nuntyped");
}

TypeHmm::TypeHmm(const QCborValue &stored) : TypeHmm()
{
    m_usesLegacySentences = stored["legacy_sentences"].toBool(true);
    for (const QCborValue &state : stored["types"].toArray()) {
        const State stateId = internState(state[0].toString().toStdString());
        m_totals[stateId].conceptCount = state[1].toDouble();
        validateStoredRange("types.concept_count", m_totals[stateId].conceptCount, 0, maxStoredMagnitude);
    }
    for (const QCborValue &cui : stored["concepts"].toArray())
        m_cuis.intern(cui.toString().toStdString());
    m_transitionCounts = decodePairCounts(stored, "transitions", m_states.size(), m_states.size());
    m_emissionCounts = decodePairCounts(stored, "emissions", m_states.size(), m_cuis.size());
    for (const auto &[pair, count] : MapEntries(m_transitionCounts))
        m_totals[pair.first].outgoingCount += count;
    for (const auto &[pair, count] : MapEntries(m_emissionCounts))
        m_totals[pair.first].mentionCount += count;
    for (const quint64 documentHash : decodeNumbers<quint64>(stored["texts"]))
        legacyDocumentHashes.insert(documentHash);
    for (const quint64 documentHash : decodeNumbers<quint64>(stored["fingerprints"]))
        countedDocumentHashes.insert(documentHash);
}

QCborValue TypeHmm::toCbor() const
{
    QCborArray types;
    for (State state = 0; state < m_states.size(); ++state)
        types.append(QCborArray{toQString(m_states[state]), m_totals[state].conceptCount});
    QCborArray concepts;
    for (std::uint32_t cui = 0; cui < m_cuis.size(); ++cui)
        concepts.append(toQString(m_cuis[cui]));
    QList<quint64> documentHashes = countedDocumentHashes.values();
    std::ranges::sort(documentHashes);
    return QCborMap{{"format", typeHmmFormatVersion},
                    {"legacy_sentences", m_usesLegacySentences},
                    {"types", types},
                    {"concepts", concepts},
                    {"transitions", encodePairCounts(m_transitionCounts)},
                    {"emissions", encodePairCounts(m_emissionCounts)},
                    {"fingerprints", encodeNumbers(documentHashes)}};
}

std::shared_ptr<const TypeHmm> TypeHmm::loadFromModel(const Model &model)
{
    return getDecodedLinkerState<TypeHmm>(model, typeSequenceLinkerId, [](const QByteArray &bytes) {
        return TypeHmm(decodeVersionedMap(bytes, typeHmmFormatVersion));
    });
}

TypeHmm::State TypeHmm::internState(std::string_view id)
{
    const State state = m_states.intern(id);
    m_totals.resize(m_states.size());
    return state;
}

TypeHmm::State TypeHmm::findState(const Model &model, TypeId type) const
{
    return type == noId ? untypedState : m_states.find(model.getTypes()[type].id);
}

void TypeHmm::countConceptsPerType(const Model &model)
{
    std::vector<State> states;
    for (const SemanticType &type : model.getTypes())
        states.push_back(type.isRemoved ? noId : internState(type.id));
    for (StateTotals &totals : m_totals)
        totals.conceptCount = 0;
    for (ConceptId id = 0; id < model.getConceptIdLimit(); ++id) {
        for (const TypeId type : model.isTypeEntry(id) ? std::span<const TypeId>() : getTypesOrNoId(model, id))
            ++m_totals[type == noId ? untypedState : states[type]].conceptCount;
    }
}

void TypeHmm::countSentence(const Model &model, std::span<const SequenceElement> sentence)
{
    std::vector<State> previousStates{startState};
    for (const SequenceElement &element : sentence) {
        std::vector<State> currentStates;
        for (const TypeId type : element.candidates.size() == 1 ? getTypesOrNoId(model, element.candidates[0].conceptId)
                                                                : std::span<const TypeId>()) {
            const State state = currentStates.emplace_back(findState(model, type));
            ++m_emissionCounts[{state, m_cuis.intern(model.getCui(element.candidates[0].conceptId))}];
            ++m_totals[state].mentionCount;
            for (const State from : previousStates) {
                ++m_transitionCounts[{from, state}];
                ++m_totals[from].outgoingCount;
            }
        }
        previousStates = std::move(currentStates);
    }
}

double TypeHmm::getTransitionProbability(State from, State to) const
{
    const double typeCount = m_states.size() - (m_totals[untypedState].conceptCount > 0 ? 1 : 2);
    return (m_transitionCounts.value({from, to}) + additiveSmoothing) /
           (getOutgoingCount(from) + additiveSmoothing * std::max(typeCount, 1.0));
}

double TypeHmm::getEmissionProbability(State state, std::string_view cui) const
{
    const StateTotals totals = state == noId ? StateTotals() : m_totals[state];
    return (m_emissionCounts.value({state, m_cuis.find(cui)}) + additiveSmoothing) /
           (totals.mentionCount + additiveSmoothing * std::max(totals.conceptCount, 1.0));
}

Lattice TypeHmm::decodeSentence(const TokenStream &tokens, std::span<const SequenceElement> sentence) const
{
    const Model &model = tokens.getModel();
    Lattice lattice;
    std::vector<State> previousStates{startState};
    for (const SequenceElement &element : sentence) {
        std::vector<TypeId> types;
        for (const Candidate &candidate : element.candidates)
            std::ranges::copy(getTypesOrNoId(model, candidate.conceptId), std::back_inserter(types));
        std::ranges::sort(types);
        types.erase(std::unique(types.begin(), types.end()), types.end());

        LatticeColumn &column =
            lattice.columns.emplace_back(LatticeColumn{tokens.toCharacterSpan(element.tokenSpan), {}});
        std::vector<State> currentStates;
        for (const TypeId type : types) {
            LatticeNode &node = column.nodes.emplace_back(LatticeNode{type});
            currentStates.push_back(findState(model, type));
            for (const State from : previousStates)
                node.transitions.push_back(getTransitionProbability(from, currentStates.back()));
        }
        previousStates = std::move(currentStates);
    }
    decodeLattice(lattice);
    return lattice;
}

} // namespace catscope
