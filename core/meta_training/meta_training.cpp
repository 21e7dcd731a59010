#include "core/meta_training/meta_training.h"

#include "core/assertion/linear_meta_model.h"
#include "core/assertion/meta_features.h"
#include "core/assertion/trained_classifier.h"
#include "core/meta_training/labeled_mentions.h"
#include "core/privacy/document_support.h"

#include <set>

namespace catscope {
namespace {

using MentionPointers = std::vector<const LabeledMentions::Mention *>;

/// Returns a model that predicts the value of `base`, or an empty one if `base` knows none of the labels.
LinearMetaModel createPriorModel(const MetaClassifier *base, const QSet<QString> &labels)
{
    constexpr float baseLogit = 2;
    LinearMetaModel model;
    if (!base || std::ranges::none_of(base->getValues(), [&](const QString &value) { return labels.contains(value); }))
        return model;
    model.values = base->getValues();
    model.values.removeDuplicates();
    for (const QString &baseValue : std::as_const(model.values)) {
        model.featureKeys.intern(createBaseValueKey(baseValue));
        for (const QString &value : std::as_const(model.values))
            model.weights.push_back(value == baseValue ? baseLogit : 0);
    }
    return model;
}

/// Appends the `labels` that `model` lacks to its values, with weights of zero.
void addValues(LinearMetaModel &model, const QSet<QString> &labels)
{
    QStringList values = labels.values();
    values.sort();
    values = model.values + values;
    values.removeDuplicates();
    if (values.size() > LinearMetaModel::maxValueCount)
        throw Error(Tr::tr("the task has %1 values; at most %2 can be trained")
                        .arg(values.size())
                        .arg(LinearMetaModel::maxValueCount));
    std::vector<float> weights(model.featureKeys.size() * std::size_t(values.size()));
    for (std::uint32_t feature = 0; feature < model.featureKeys.size(); ++feature)
        std::ranges::copy(model.getWeights(feature), weights.begin() + feature * values.size());
    model.values = values;
    model.weights = std::move(weights);
}

class MetaTaskTrainer {
public:
    MetaTaskTrainer(const LabeledMentions &labeled, QString task) : m_labeled(labeled), m_task(std::move(task)) {}

    /// Returns false if `model` has already been trained on all labels. `model` is empty for a new task.
    bool train(LinearMetaModel &model, const MetaClassifier *base, MetaTaskReport &report, const Progress &progress)
    {
        const bool isUpdate = selectMentions(model);
        if (m_mentions.empty())
            return false;
        QSet<QString> labels;
        for (const LabeledMentions::Mention *mention : m_mentions)
            labels.insert(mention->labels.value(m_task));
        if (!isUpdate)
            model = createPriorModel(base, labels);
        // The earlier labels are absent, so the features that they determined must resist the new ones.
        const auto mentionCount = float(m_mentions.size());
        m_knownFeatureScale = isUpdate ? 0.5F * mentionCount / (mentionCount + float(model.labelHashes.size())) : 1;
        const bool hasPrior = !model.values.isEmpty();
        addValues(model, labels);
        const std::vector<SoftmaxExample> examples = createExamples(model);
        std::vector<bool> isClassFeature(m_featureKeys.size());
        for (std::uint32_t feature = 0; feature < m_featureKeys.size(); ++feature)
            isClassFeature[feature] = isClassFeatureKey(m_featureKeys[feature]);
        const SoftmaxFit fit = fitSoftmaxRegression(examples, isClassFeature, hasPrior, progress);
        applyFit(fit, model);
        recordDocuments(model);
        report = {m_task, std::ssize(m_mentions), !fit.weights.empty()};
        return true;
    }

private:
    /// Returns true if `model` has been trained on documents that are absent now, so that it must be updated.
    bool selectMentions(const LinearMetaModel &model)
    {
        QSet<quint64> absentFingerprints(model.documentFingerprints.begin(), model.documentFingerprints.end());
        const QSet<quint64> knownHashes(model.labelHashes.begin(), model.labelHashes.end());
        QSet<quint64> currentHashes;
        for (const LabeledMentions::DocumentRecord &document : m_labeled.documents) {
            if (document.labelHashes.contains(m_task)) {
                absentFingerprints.remove(document.fingerprint);
                currentHashes.insert(document.labelHashes.value(m_task));
            }
        }
        const bool isUpdate = !absentFingerprints.isEmpty();
        for (const LabeledMentions::Mention &mention : m_labeled.mentions) {
            const quint64 labelHash = m_labeled.documents[mention.documentIndex].labelHashes.value(m_task);
            if (mention.labels.contains(m_task) &&
                (isUpdate ? !knownHashes.contains(labelHash) : currentHashes != knownHashes))
                m_mentions.push_back(&mention);
        }
        return isUpdate;
    }

    /// Returns a flag for each feature of the labeled mentions: whether a weight may be stored for it.
    std::vector<bool> selectStorableFeatures() const
    {
        std::vector<DocumentSupport> supports(m_labeled.featureKeys.size());
        for (const LabeledMentions::Mention *mention : m_mentions) {
            for (const SparseEntry &entry : mention->entries)
                supports[entry.feature].addSource(m_labeled.documents[mention->documentIndex].sourceId);
        }
        std::vector<bool> isStorable = m_labeled.isPublicFeature;
        for (std::size_t feature = 0; feature < supports.size(); ++feature)
            isStorable[feature] = isStorable[feature] || supports[feature].isSufficient();
        return isStorable;
    }

    std::vector<SoftmaxExample> createExamples(const LinearMetaModel &prior)
    {
        const std::vector<bool> isStorable = selectStorableFeatures();
        QHash<std::uint32_t, int> groupsBySource;
        std::vector<SoftmaxExample> examples;
        for (const LabeledMentions::Mention *mention : m_mentions) {
            const std::uint32_t source = m_labeled.documents[mention->documentIndex].sourceId;
            groupsBySource.insert(source, groupsBySource.value(source, int(groupsBySource.size())));
            SoftmaxExample example{{},
                                   std::vector<float>(std::size_t(prior.values.size())),
                                   int(prior.values.indexOf(mention->labels.value(m_task))),
                                   groupsBySource.value(source)};
            const auto addEntry = [&](std::string_view key, float value, bool isTrainable) {
                const std::uint32_t feature = prior.featureKeys.find(key);
                if (isTrainable)
                    example.entries.push_back(
                        {m_featureKeys.intern(key), feature == noId ? value : value * m_knownFeatureScale});
                for (std::size_t label = 0; feature != noId && label < example.priorLogits.size(); ++label)
                    example.priorLogits[label] += value * prior.getWeights(feature)[label];
            };
            if (const QString baseValue = mention->baseValues.value(m_task); !baseValue.isEmpty())
                addEntry(createBaseValueKey(baseValue), 1, true);
            for (const SparseEntry &entry : mention->entries)
                addEntry(m_labeled.featureKeys[entry.feature], entry.value, isStorable[entry.feature]);
            examples.push_back(std::move(example));
        }
        return examples;
    }

    /// The features are stored in sorted order, because the order of their first occurrence would spell out the text.
    void applyFit(const SoftmaxFit &fit, LinearMetaModel &model) const
    {
        const auto valueCount = std::size_t(model.values.size());
        std::map<std::string, std::vector<float>> weightsByKey;
        const auto addWeights = [&](const StringTable &keys, const std::vector<float> &weights, float knownScale) {
            for (std::size_t i = 0; i < weights.size(); ++i) {
                const std::string_view key = keys[std::uint32_t(i / valueCount)];
                std::vector<float> &sums = weightsByKey[std::string(key)];
                sums.resize(valueCount);
                sums[i % valueCount] += fit.scale * weights[i] * (model.featureKeys.find(key) == noId ? 1 : knownScale);
            }
        };
        addWeights(model.featureKeys, model.weights, 1);
        addWeights(m_featureKeys, fit.weights, m_knownFeatureScale);
        model.featureKeys = {};
        model.weights.clear();
        for (const auto &[key, weights] : weightsByKey) {
            model.featureKeys.intern(key);
            model.weights.insert(model.weights.end(), weights.begin(), weights.end());
        }
    }

    void recordDocuments(LinearMetaModel &model) const
    {
        for (const LabeledMentions::Mention *mention : m_mentions) {
            model.documentFingerprints.append(m_labeled.documents[mention->documentIndex].fingerprint);
            model.labelHashes.append(m_labeled.documents[mention->documentIndex].labelHashes.value(m_task));
        }
        for (QList<quint64> *hashes : {&model.documentFingerprints, &model.labelHashes}) {
            std::ranges::sort(*hashes);
            hashes->resize(std::unique(hashes->begin(), hashes->end()) - hashes->begin());
        }
    }

    const LabeledMentions &m_labeled;
    QString m_task;
    MentionPointers m_mentions;
    float m_knownFeatureScale = 1; ///< Multiplies the features that the prior model has, which regularizes them more.
    StringTable m_featureKeys;     ///< Those that are trained.
};

} // namespace

QString MetaTrainingReport::formatSummary() const
{
    QStringList parts;
    for (const MetaTaskReport &report : tasks)
        parts.append((report.changesValues ? Tr::tr("%1 trained on %Ln label(s)", nullptr, int(report.labelCount))
                                           : Tr::tr("%1 calibrated on %Ln label(s), with its values unchanged", nullptr,
                                                    int(report.labelCount)))
                         .arg(report.task));
    return parts.join("; ");
}

MetaTrainingReport trainMetaClassifiers(ModelEditor &editor, std::span<const Document *const> documents,
                                        const QString &customRules, const Progress &progress)
{
    std::vector<const Document *> labeledDocuments;
    std::ranges::copy_if(documents, std::back_inserter(labeledDocuments), [](const Document *document) {
        return std::ranges::any_of(document->annotations, hasConfirmedValues);
    });
    if (labeledDocuments.empty())
        return {};
    const MetaAnnotator annotator(&editor.getWorkingCopy(), customRules);
    const auto vocabulary = PublicVocabulary::loadFromModel(editor.getWorkingCopy());
    const LabeledMentions labeled =
        collectLabeledMentions(annotator, vocabulary, labeledDocuments, progress.createSubrange(0, 0.2));
    std::set<QString> tasks;
    for (const LabeledMentions::DocumentRecord &document : labeled.documents)
        tasks.insert(document.labelHashes.keyBegin(), document.labelHashes.keyEnd());

    LinearMetaModels models = *loadLinearMetaModels(editor.getWorkingCopy());
    MetaTrainingReport report;
    int taskIndex = 0;
    for (const QString &task : tasks) {
        const Progress taskProgress = progress.createSubrange(0.2, 1).createStep(taskIndex++, tasks.size());
        const auto base = findBaseClassifier(annotator.getClassifiers(), task);
        withErrorContext(task, [&] {
            if (MetaTaskReport taskReport;
                MetaTaskTrainer(labeled, task).train(models[task], base.get(), taskReport, taskProgress))
                report.tasks.push_back(taskReport);
        });
    }
    if (report.tasks.empty())
        return report;
    vocabulary->storeInModel(editor);
    for (const LabeledMentions::DocumentRecord &document : labeled.documents)
        editor.addTrainedDecisionHash(document.fingerprint);
    storeLinearMetaModels(editor, models);
    storeTrainingRules(editor, customRules);
    return report;
}

} // namespace catscope
