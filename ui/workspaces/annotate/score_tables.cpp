#include "ui/workspaces/annotate/score_tables.h"

#include "ui/model_widgets/concept_text.h"

namespace catscope {
namespace {

/// The tooltip has enough digits for a comparison with MedCAT's output.
Cell createSimilarityCell(double value, bool isTrained = true)
{
    if (!isTrained)
        return Cell::createMuted(Tr::tr("untrained"));
    Cell cell = Cell::fromDecimal(value);
    cell.toolTip = Cell::fromDecimal(value, 7).text;
    return cell;
}

QString formatScoreFactor(double value)
{
    return QLocale().toString(value, 'f', 3);
}

/// If neither the concept nor its type is trained, the score derives only from MedCAT's sentinel similarity of −1.
bool hasMeaningfulScore(const CandidateScore &candidate)
{
    return candidate.isTrained || candidate.type.isTrained;
}

void appendTypeMixingRows(QList<QList<Cell>> &rows, const Model &model, const CandidateScore &candidate)
{
    const TypeScore &type = candidate.type;
    if (type.isTrained && type.similarity != type.rawSimilarity)
        rows.append({Tr::tr("Type’s windows, before its frequency boost"), createSimilarityCell(type.rawSimilarity)});
    rows.append({Tr::tr("Type similarity (t): %1").arg(toQString(model.getTypes()[type.type].name)),
                 createSimilarityCell(type.similarity, type.isTrained)});
    rows.append({Tr::tr("Weight of the type (a)"), createSimilarityCell(candidate.typeWeight)});
    rows.append({Tr::tr("Mix: (1 − a)·c + a·t"),
                 createSimilarityCell(candidate.interpolatedScore, hasMeaningfulScore(candidate))});
}

QList<QList<Cell>> createContributionCells(const MentionExplanation &mention, const CandidateScore &candidate)
{
    QList<QList<Cell>> rows;
    for (const ScoreContribution &contribution : candidate.contributions) {
        Cell contributionCell = Cell::fromDelta(contribution.value, 2);
        if (!contributionCell.isMuted)
            contributionCell.barFraction = std::clamp(contribution.value / 4, -1.0, 1.0);
        contributionCell.toolTip = Tr::tr("Added to the log odds: %L1").arg(contribution.value, 0, 'f', 4);
        rows.append({contribution.label, contributionCell});
    }
    rows.append({Tr::tr("Probability"), Cell::fromDecimal(candidate.score, 3)});
    rows.last()[0].isBold = rows.last()[1].isBold = true;
    if (mention.noMentionProbability)
        rows.append({Tr::tr("Probability of no mention at all"), Cell::fromDecimal(*mention.noMentionProbability, 3)});
    return rows;
}

} // namespace

QList<Column> createCandidateColumns()
{
    return {{Tr::tr("Candidate")},
            {Tr::tr("Concept"), 7, true, Tr::tr("How well the context fits the concept")},
            {Tr::tr("Type"), 7, true,
             Tr::tr("How well the context fits the concept’s type, after the type’s frequency boost")},
            {Tr::tr("Weight"), 6, true, Tr::tr("The type’s share of the mix")},
            {Tr::tr("Score"), 7, true, Tr::tr("After mixing, boosts and the cap")}};
}

QList<Cell> createCandidateCells(const Model &model, const MentionExplanation &mention, std::size_t candidateIndex,
                                 bool showsNumbers)
{
    const CandidateScore &candidate = mention.candidates[candidateIndex];
    Cell nameCell(toQString(model.getDisplayName(candidate.conceptId)));
    nameCell.toolTip = nameCell.text + '\n' + formatConceptSummary(model, candidate.conceptId);
    nameCell.isBold = int(candidateIndex) == mention.bestIndex;
    nameCell.isMuted = !candidate.passesFilter;
    if (!candidate.isScored)
        return {
            nameCell, {}, {}, {}, Cell::createMuted(candidate.passesFilter ? Tr::tr("only one") : Tr::tr("filtered"))};

    Cell scoreCell = hasMeaningfulScore(candidate) ? Cell::createBar(candidate.score) : createSimilarityCell(0, false);
    if (!showsNumbers && scoreCell.barFraction)
        scoreCell.toolTip = std::exchange(scoreCell.text, {});
    const bool hasType = candidate.type.type != noId;
    return {nameCell, createSimilarityCell(candidate.conceptSimilarity, candidate.isTrained),
            hasType ? createSimilarityCell(candidate.type.similarity, candidate.type.isTrained)
                    : Cell::createMuted(Tr::tr("none")),
            hasType ? Cell::fromDecimal(candidate.typeWeight) : Cell(), scoreCell};
}

QList<QList<Cell>> createScoreStepCells(const Model &model, const MentionExplanation &mention,
                                        std::size_t candidateIndex)
{
    const CandidateScore &candidate = mention.candidates[candidateIndex];
    if (mention.scoringMethod == ScoringMethod::OnlyCandidate)
        return {{Tr::tr("Only candidate, context not consulted"), Cell::createMuted(Tr::tr("counts as 1"))}};
    if (mention.scoringMethod == ScoringMethod::Encoder && candidate.isScored)
        return {{candidate.contributions.at(0).label, Cell::fromDecimal(candidate.contributions.at(0).value)},
                {candidate.contributions.at(1).label, Cell::fromDecimal(candidate.contributions.at(1).value)},
                {Tr::tr("Final score"), Cell::fromDecimal(candidate.score)}};
    if (mention.scoringMethod >= ScoringMethod::TypeSequence && candidate.isScored)
        return createContributionCells(mention, candidate);
    if (!candidate.isScored)
        return {{Tr::tr("Filtered out before scoring"), {}}};

    const bool isMeaningful = hasMeaningfulScore(candidate);
    QList<QList<Cell>> rows{{Tr::tr("Concept similarity (c), from %Ln example(s)", nullptr,
                                    int(model.getTraining(candidate.conceptId).trainCount)),
                             createSimilarityCell(candidate.conceptSimilarity, candidate.isTrained)}};
    if (candidate.type.type != noId)
        appendTypeMixingRows(rows, model, candidate);
    if (mention.scoringMethod == ScoringMethod::ContextSimilarity && isMeaningful) {
        const auto createBoostCell = [](double multiplier, double result) {
            return multiplier == 1 ? Cell::createMuted(Tr::tr("none")) : createSimilarityCell(result);
        };
        const auto formatMultiplier = [](double multiplier) {
            return multiplier == 1 ? QString() : " × " + formatScoreFactor(multiplier);
        };
        rows.append(
            {Tr::tr("Primary name boost") + formatMultiplier(candidate.primaryNameFactor),
             createBoostCell(candidate.primaryNameFactor, candidate.interpolatedScore * candidate.primaryNameFactor)});
        rows.append({Tr::tr("Frequency boost") + formatMultiplier(candidate.frequencyFactor),
                     createBoostCell(candidate.frequencyFactor, candidate.uncappedScore)});
        rows.append({Tr::tr("Cap at 0.99"), candidate.score == candidate.uncappedScore
                                                ? Cell::createMuted(Tr::tr("not reached"))
                                                : createSimilarityCell(candidate.score)});
    }
    rows.append({Tr::tr("Final score"), createSimilarityCell(candidate.score, isMeaningful)});
    rows.last()[0].isBold = rows.last()[1].isBold = true;
    if (int(candidateIndex) == mention.bestIndex)
        rows.append({Tr::tr("Threshold of %1").arg(formatScoreFactor(mention.threshold)),
                     candidate.score >= mention.threshold ? Tr::tr("passed") : Tr::tr("not met")});
    return rows;
}

QList<Column> createWindowColumns()
{
    return {{Tr::tr("Window")},
            {Tr::tr("Weight"), 7, true},
            {Tr::tr("Concept"), 8, true},
            {Tr::tr("Type, raw"), 8, true, Tr::tr("Before the type’s frequency boost")}};
}

QList<QList<Cell>> createWindowCells(const Model &model, const MentionExplanation &mention, std::size_t candidateIndex)
{
    const auto createWindowCell = [](const std::optional<double> &value, bool isTrained) {
        return value ? Cell::createBar(*value)
                     : Cell::createMuted(isTrained ? Tr::tr("no words") : Tr::tr("untrained"));
    };
    const CandidateScore &candidate = mention.candidates[candidateIndex];
    QList<QList<Cell>> rows;
    for (std::size_t i = 0; i < model.getConfig().windows.size(); ++i) {
        const ContextWindow &window = model.getConfig().windows[i];
        const WindowSimilarity &windowSimilarity = mention.windowSimilarities[candidateIndex][i];
        rows.append({Tr::tr("%Ln token(s) a side", nullptr, window.size), Cell::fromDecimal(window.weight, 2),
                     createWindowCell(windowSimilarity.conceptSimilarity, candidate.isTrained),
                     createWindowCell(windowSimilarity.typeSimilarity, candidate.type.isTrained)});
    }
    return rows;
}

} // namespace catscope
