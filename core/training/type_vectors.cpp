#include "core/training/type_vectors.h"

#include "core/math/vectors.h"

namespace catscope {
namespace {

bool hasTrainedVectors(const TrainingView &training)
{
    return training.trainCount > 0 && (training.windowMask & ~unlistedWindowsFlag) != 0;
}

bool areVectorsApproximatelyEqual(const Model &model, const TrainingView &stored, const TrainingView &derived)
{
    if (stored.windowMask != derived.windowMask || stored.trainCount != derived.trainCount)
        return false;
    for (std::size_t window = 0; window < model.getConfig().windows.size(); ++window) {
        if (stored.hasWindow(window) &&
            !mapVector(stored.vectors, model.getDimensionCount(), window)
                 .isApprox(mapVector(derived.vectors, model.getDimensionCount(), window), 1e-5F))
            return false;
    }
    return true;
}

} // namespace

std::vector<TrainingRecord> computeTypeVectors(const Model &model, const Progress &progress)
{
    const std::size_t windowCount = model.getConfig().windows.size();
    const std::size_t dimensionCount = model.getDimensionCount();
    std::vector<Eigen::MatrixXd> sums(model.getTypes().size());
    std::vector<std::array<std::int64_t, maxWindows>> counts(model.getTypes().size());
    for (ConceptId id = 0; id < model.getConceptIdLimit(); ++id) {
        const TrainingView training = model.getTraining(id);
        if (!hasTrainedVectors(training))
            continue;
        progress.report(id, model.getConceptIdLimit());
        for (const TypeId type : model.getConceptTypes(id)) {
            if (sums[type].size() == 0)
                sums[type].setZero(Eigen::Index(dimensionCount), Eigen::Index(windowCount));
            for (std::size_t window = 0; window < windowCount; ++window) {
                if (!training.hasWindow(window))
                    continue;
                sums[type].col(Eigen::Index(window)) +=
                    double(training.trainCount) * mapVector(training.vectors, dimensionCount, window).cast<double>();
                counts[type][window] += training.trainCount;
            }
        }
    }

    std::vector<TrainingRecord> records(sums.size());
    for (std::size_t type = 0; type < records.size(); ++type) {
        TrainingRecord &record = records[type];
        record.vectors.resize(qsizetype(windowCount) * qsizetype(dimensionCount));
        for (std::size_t window = 0; window < windowCount; ++window) {
            const std::int64_t count = counts[type][window];
            if (count == 0)
                continue;
            mapMutableVector(record.vectors.data(), dimensionCount, window) =
                (sums[type].col(Eigen::Index(window)) / double(count)).cast<float>();
            record.windowMask |= 1U << window;
            record.trainCount = std::max(record.trainCount, count);
        }
    }
    return records;
}

int deriveTypeVectors(ModelEditor &editor, const Progress &progress)
{
    const std::vector<TrainingRecord> records = computeTypeVectors(editor.getWorkingCopy(), progress);
    int derivedCount = 0;
    for (TypeId type = 0; type < records.size(); ++type) {
        const SemanticType &semanticType = editor.getWorkingCopy().getTypes()[type];
        const bool hasSource = records[type].windowMask != 0;
        // A type without trained concepts keeps its directly trained vectors.
        if (semanticType.isRemoved || (!hasSource && !semanticType.isDerived))
            continue;
        editor.getMutableTraining(editor.addTypeEntry(type)) = records[type];
        editor.setTypeDerived(type, hasSource);
        derivedCount += hasSource ? 1 : 0;
    }
    return derivedCount;
}

std::vector<TypeSummary> summarizeTypes(const Model &model, const Progress &progress)
{
    std::vector<TypeSummary> summaries(model.getTypes().size());
    for (ConceptId id = 0; id < model.getConceptIdLimit(); ++id) {
        for (const TypeId type : model.getConceptTypes(id)) {
            ++summaries[type].conceptCount;
            summaries[type].trainedConceptCount += hasTrainedVectors(model.getTraining(id)) ? 1 : 0;
        }
    }
    const std::vector<TrainingRecord> derived = computeTypeVectors(model, progress);
    for (TypeId type = 0; type < summaries.size(); ++type) {
        const TrainingView stored = model.getTraining(model.getTypes()[type].entryId);
        TypeVectorState &state = summaries[type].state;
        if (stored.windowMask == 0)
            state = derived[type].windowMask == 0 ? TypeVectorState::None : TypeVectorState::Derivable;
        else if (areVectorsApproximatelyEqual(model, stored, derived[type].toView()))
            state = TypeVectorState::Current;
        else
            state = model.getTypes()[type].isDerived ? TypeVectorState::Stale : TypeVectorState::Trained;
    }
    return summaries;
}

std::vector<std::pair<ConceptId, double>> computeTypeComposition(const Model &model, TypeId type)
{
    std::vector<std::pair<ConceptId, double>> fractions;
    double total = 0;
    for (ConceptId id = 0; id < model.getConceptIdLimit(); ++id) {
        if (std::ranges::count(model.getConceptTypes(id), type) > 0 && hasTrainedVectors(model.getTraining(id)))
            total += fractions.emplace_back(id, double(model.getTraining(id).trainCount)).second;
    }
    for (auto &fraction : fractions)
        fraction.second /= total;
    std::ranges::stable_sort(fractions, std::greater(), &std::pair<ConceptId, double>::second);
    return fractions;
}

} // namespace catscope
