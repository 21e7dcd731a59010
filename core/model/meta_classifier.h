#pragma once

#include "core/text/span.h"

#include <QStringList>

#include <memory>
#include <string_view>

namespace catscope {

class DocumentContext;

struct MetaAnnotationInput {
    Span span;
    bool isRequested = true;
};

/// One reason for a predicted value.
struct MetaEvidence {
    enum Kind : std::uint8_t {
        Trigger, ///< `span` is a rule's phrase, and `scope` is the text that it governs.
        Section, ///< `span` is a heading, and `scope` is its section.
        Feature, ///< An input of a trained classifier. `span` is empty if it has no position in the text.
    };
    Kind kind = Trigger;
    Span span{};
    Span scope{};
    QString label{};   ///< Translated plain text. It can quote the document.
    double weight = 0; ///< For a Feature: its contribution to the log odds of the value, always positive.
};

struct MetaAnnotationPrediction {
    int valueIndex = -1; ///< Index into the classifier's values; -1 if there is no prediction.
    double confidence = 0;
    std::vector<MetaEvidence> evidence{}; ///< Strongest first. Empty for a default value, or if not requested.
};

struct MetaClassifierInput {
    std::string_view text;
    /// Sorted by start offset. Includes the mentions that need no prediction, because MedCAT searches for each
    /// mention's BPE tokens from the previous mention's position.
    std::span<const MetaAnnotationInput> mentions;
    bool includesEvidence = false;
    /// The sentences, sections and triggers around `mentions`. May be null only for the classifiers in ModelTables.
    const DocumentContext *context = nullptr;
};

/// Predicts one meta-annotation task, such as negation. Immutable, and safe to call from any thread.
class MetaClassifier {
public:
    MetaClassifier(QString task, QStringList values) : m_task(std::move(task)), m_values(std::move(values)) {}
    Q_DISABLE_COPY_MOVE(MetaClassifier)
    virtual ~MetaClassifier() = default;

    const QString &getTask() const { return m_task; }
    const QStringList &getValues() const { return m_values; }
    /// The identifier of the method in reports: "metacat", "rules" or "trained".
    virtual QString getMethod() const = 0;
    /// Returns one prediction for each of `input.mentions`.
    virtual std::vector<MetaAnnotationPrediction> classify(const MetaClassifierInput &input) const = 0;

private:
    QString m_task;
    QStringList m_values;
};

using MetaClassifiers = std::vector<std::shared_ptr<const MetaClassifier>>;

} // namespace catscope
