#pragma once

#include "core/base/error.h"
#include "core/text/span.h"

#include <QJsonObject>
#include <QMap>
#include <QStringList>

#include <vector>

namespace catscope {

/// The annotator's decision on a span. The values are MedCATtrainer's keyboard shortcuts, and are stored in projects.
enum class Verdict : std::uint8_t {
    Unreviewed = 0,
    Correct = 1,
    Incorrect = 2,
    Terminated = 3,
    Alternative = 4,
    Irrelevant = 5
};

/// Whether `verdict` confirms the annotation's CUI.
inline bool isPositiveVerdict(Verdict verdict)
{
    return verdict == Verdict::Correct || verdict == Verdict::Alternative;
}

inline bool isRejected(Verdict verdict)
{
    return verdict != Verdict::Unreviewed && !isPositiveVerdict(verdict);
}

/// Returns the untranslated identifier used in files: "correct", "terminated" and so on.
QString toVerdictCode(Verdict verdict);
QString getVerdictLabel(Verdict verdict);

/// False for the IDs that corpora assign to spans with no concept (-1) or several concepts (joined by | or +).
bool isSingleConcept(const QString &cui);

struct Annotation {
    qint64 id = 0; ///< Unique within its document; relations refer to it.
    Span span;     ///< For a discontinuous mention, the span that covers all `fragments`.
    QString cui;
    Verdict verdict = Verdict::Unreviewed;
    bool isManuallyCreated = false; ///< Created by an annotator, not suggested by the model.
    QString replacedCui;            ///< For Verdict::Alternative, the CUI that the model suggested.
    double score = 1;
    QString user;
    QString comment;
    QString createdAt;
    QString modifiedAt;
    QMap<QString, QString> metaAnnotations; ///< The value of each meta-annotation task.
    QString type;                           ///< The entity type in PubTator and brat files.
    QJsonObject sourceJson;                 ///< The original MedCATtrainer record, to preserve unused fields.
    std::vector<Span> fragments{};          ///< The parts of a discontinuous mention in text order; otherwise empty.
    /// Copied from a decision on another occurrence of the phrase. Nobody has judged this span.
    bool isPropagated = false;
    /// Meta-annotation values that were predicted or propagated, and that nobody has confirmed.
    QMap<QString, QString> suggestedMetaAnnotations{};
    bool operator==(const Annotation &) const = default;
};

/// Whether `annotation` has a positive verdict and refers to exactly one concept.
inline bool isGoldAnnotation(const Annotation &annotation)
{
    return isPositiveVerdict(annotation.verdict) && isSingleConcept(annotation.cui);
}

struct Relation {
    qint64 fromAnnotationId = 0;
    qint64 toAnnotationId = 0;
    QString label;
    QString user;
    QJsonObject sourceJson;
    bool operator==(const Relation &) const = default;
};

/// A document-level relation between two concepts, as in PubTator.
struct ConceptRelation {
    QString label;
    QString fromCui;
    QString toCui;
    QStringList extraColumns;
    bool operator==(const ConceptRelation &) const = default;
};

struct Document {
    QString name;
    std::string text; ///< UTF-8, never altered.
    std::vector<Annotation> annotations;
    std::vector<Relation> relations;
    std::vector<ConceptRelation> conceptRelations;
    int titleLength = -1; ///< In code points, if it came from PubTator.
    QJsonObject sourceJson;
    QString patientId{};
    QString date{};                   ///< In ISO 8601 format, or empty.
    QMap<QString, QString> columns{}; ///< Further columns of the source table, by heading.
    /// Whether a person has reviewed the whole text, so that a span without an annotation is no mention. If false, only
    /// the spans that have a verdict may be trained or scored against. Gold corpora are complete.
    bool isComplete = true;
    bool operator==(const Document &) const = default;
};

struct MetaTask {
    QString name;
    QStringList values;
    bool operator==(const MetaTask &) const = default;
};

/// What MedCATtrainer calls a project.
struct Collection {
    QString name;
    QStringList cuis; ///< The CUI filter; empty if there is none.
    QList<MetaTask> metaTasks;
    QStringList relationLabels;
    std::vector<Document> documents;
    QJsonObject sourceJson;

    std::vector<const Document *> getDocumentPointers() const;
};

/// The content of an annotation file.
struct Corpus {
    std::vector<Collection> collections;
    /// One message per skipped span or relation, with its location in the file. The messages contain no document text.
    QStringList validationErrors;
    QJsonObject sourceJson;

    std::vector<const Document *> getDocumentPointers() const;
};

class OffsetMap;

/// Returns an error message if `span` is empty, lies outside `text` or does not match `expectedText`; otherwise an
/// empty string.
QString validateSpan(const OffsetMap &text, Span span, const std::optional<QString> &expectedText);

} // namespace catscope
