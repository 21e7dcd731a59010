#pragma once

#include "core/model/model_editor.h"

namespace catscope {

/// The trained weights of one meta-annotation task: a softmax regression over MetaFeature keys.
struct LinearMetaModel {
    static constexpr int maxValueCount = 100;

    QStringList values;
    StringTable featureKeys;
    std::vector<float> weights; ///< Indexed by [feature][value].
    /// For each document trained on: its fingerprint, and a hash of that and of its labels.
    QList<quint64> documentFingerprints;
    QList<quint64> labelHashes;

    std::span<const float> getWeights(std::uint32_t feature) const
    {
        return std::span(weights).subspan(feature * std::size_t(values.size()), std::size_t(values.size()));
    }
};

using LinearMetaModels = QMap<QString, LinearMetaModel>; ///< By task.

/// Never null. Throws if the stored data is damaged or has a newer format.
std::shared_ptr<const LinearMetaModels> loadLinearMetaModels(const Model &model);
void storeLinearMetaModels(ModelEditor &editor, const LinearMetaModels &models);

/// Returns the custom rules that the classifiers of `model` were trained with. Throws like loadLinearMetaModels().
QString loadTrainingRules(const Model &model);
/// Stores `customRules` without their comments, which may quote a document. Does nothing if they are empty.
void storeTrainingRules(ModelEditor &editor, const QString &customRules);

/// Converts `logits` to probabilities in place.
void applySoftmax(std::span<float> logits);

} // namespace catscope
