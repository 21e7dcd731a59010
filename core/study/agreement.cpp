#include "core/study/agreement.h"

#include <QJsonArray>

#include <ranges>

namespace catscope {
namespace {

/// Calls `callback` for each pair of annotators who both reviewed the span, unless neither gave a verdict on it. So a
/// pair's figures do not depend on what a third annotator marked.
void forEachComparablePair(std::span<const SpanAnswer> answers, const std::function<void(AnnotatorPair)> &callback)
{
    for (std::size_t first = 0; first < answers.size(); ++first) {
        for (std::size_t second = first + 1; second < answers.size(); ++second) {
            if (answers[first].isReviewed && answers[second].isReviewed &&
                !(answers[first].annotations.empty() && answers[second].annotations.empty()))
                callback({first, second});
        }
    }
}

QJsonObject coefficientToJson(const AgreementCoefficient &coefficient, const QString &name)
{
    const auto toJsonValue = [](std::optional<double> value) { return value ? QJsonValue(*value) : QJsonValue(); };
    return {{"items", coefficient.itemCount},
            {"observed_agreement", toJsonValue(coefficient.observedAgreement)},
            {name, toJsonValue(coefficient.value)},
            {name + "_interval", coefficient.interval
                                     ? QJsonValue(QJsonArray{coefficient.interval->first, coefficient.interval->second})
                                     : QJsonValue()}};
}

QJsonObject taskAgreementToJson(const Agreement &agreement, const TaskAgreement &task)
{
    QJsonArray pairs;
    for (const auto &[pair, kappa] : task.kappas) {
        QJsonObject json = coefficientToJson(kappa, "kappa");
        json["annotators"] =
            QJsonArray{agreement.annotators[qsizetype(pair.first)], agreement.annotators[qsizetype(pair.second)]};
        if (&task == &agreement.spans) {
            const Estimate &f1 = agreement.spanF1Scores.at(pair);
            json["f1"] = f1.sampleSize > 0 ? QJsonValue(f1.value) : QJsonValue();
            json["f1_interval"] =
                f1.sampleSize > 0 ? QJsonValue(QJsonArray{f1.lowerBound, f1.upperBound}) : QJsonValue();
            json["mentions"] = f1.sampleSize;
        }
        pairs.append(json);
    }
    QJsonObject json = coefficientToJson(task.alpha, "alpha");
    json["pairs"] = pairs;
    return json;
}

} // namespace

QJsonObject Agreement::toJson() const
{
    QJsonObject tasks;
    for (const auto &[name, task] : metaTasks)
        tasks[name] = taskAgreementToJson(*this, task);
    return {{"annotators", QJsonArray::fromStringList(annotators)},
            {"documents", documentCount},
            {"spans", taskAgreementToJson(*this, spans)},
            {"verdicts", taskAgreementToJson(*this, verdicts)},
            {"meta_annotations", tasks}};
}

void AgreementAccumulator::addItem(TaskRatings &ratings, std::span<const SpanAnswer> answers,
                                   const std::function<std::optional<QString>(const SpanAnswer &)> &getRating) const
{
    std::vector<std::optional<QString>> ratingsByAnnotator;
    QStringList givenRatings;
    for (const SpanAnswer &answer : answers) {
        if (const auto &rating = ratingsByAnnotator.emplace_back(answer.isReviewed ? getRating(answer) : std::nullopt))
            givenRatings.append(*rating);
    }
    ratings.all.addItem(givenRatings, m_documentCount);
    forEachComparablePair(answers, [&](AnnotatorPair pair) {
        const std::optional<QString> &first = ratingsByAnnotator[pair.first];
        const std::optional<QString> &second = ratingsByAnnotator[pair.second];
        if (first && second)
            ratings.byPair[pair].addItem({*first, *second}, m_documentCount);
    });
}

void AgreementAccumulator::addSpanCounts(std::span<const SpanAnswer> answers)
{
    forEachComparablePair(answers, [&](AnnotatorPair pair) {
        const QStringList firstCuis = answers[pair.first].listCuis();
        const QStringList secondCuis = answers[pair.second].listCuis();
        const qint64 sharedCount =
            std::ranges::count_if(firstCuis, [&](const QString &cui) { return secondCuis.contains(cui); });
        m_spanCounts[pair][m_documentCount] +=
            {sharedCount, firstCuis.size() - sharedCount, secondCuis.size() - sharedCount};
    });
}

void AgreementAccumulator::addDocument(const SpanAnswers &answersBySpan)
{
    bool hasSharedSpan = false;
    for (const auto &[span, answers] : answersBySpan) {
        if (std::ranges::count_if(answers, &SpanAnswer::isReviewed) < 2)
            continue;
        hasSharedSpan = true;
        addSpanCounts(answers);
        addItem(m_spans, answers, [](const SpanAnswer &answer) { return answer.listCuis().join('|'); });
        addItem(m_verdicts, answers, [](const SpanAnswer &answer) {
            return answer.annotations.empty() ? std::nullopt : std::optional(answer.listVerdicts().join('|'));
        });
        QMap<QString, QString> valuesOfAnyone;
        for (const SpanAnswer &answer : answers)
            valuesOfAnyone.insert(answer.getMetaAnnotations());
        for (const QString &task : valuesOfAnyone.keys()) {
            addItem(m_metaTasks[task], answers, [&task](const SpanAnswer &answer) {
                const QMap<QString, QString> values = answer.getMetaAnnotations();
                return values.contains(task) ? std::optional(values[task]) : std::nullopt;
            });
        }
    }
    m_documentCount += hasSharedSpan ? 1 : 0;
}

Agreement AgreementAccumulator::computeAgreement(const Progress &progress) const
{
    const auto computeTask = [&progress](const TaskRatings &ratings) {
        TaskAgreement task{ratings.all.computeKrippendorffsAlpha(), {}};
        for (const auto &[pair, table] : ratings.byPair) {
            progress.throwIfCanceled();
            task.kappas[pair] = table.computeCohensKappa();
        }
        return task;
    };
    Agreement agreement{m_annotators, m_documentCount, computeTask(m_spans), {}, computeTask(m_verdicts), {}};
    for (const auto &[pair, countsByDocument] : m_spanCounts) {
        const auto counts = std::views::values(countsByDocument);
        agreement.spanF1Scores[pair] = computeScores(std::vector<ConfusionCounts>(counts.begin(), counts.end())).f1;
    }
    for (const auto &[task, ratings] : m_metaTasks)
        agreement.metaTasks[task] = computeTask(ratings);
    return agreement;
}

Agreement measureFileAgreement(const QStringList &paths,
                               const std::function<void(const QString &, const QStringList &)> &checkValidationErrors,
                               const Progress &progress)
{
    std::vector<AnnotatorWork> works;
    for (qsizetype index = 0; index < paths.size(); ++index) {
        QStringList validationErrors;
        std::ranges::move(readAnnotatorWork(paths[index], validationErrors, progress.createStep(index, paths.size())),
                          std::back_inserter(works));
        checkValidationErrors(paths[index], validationErrors);
    }
    if (works.size() < 2)
        throw Error(paths.join(", "), Tr::tr("has the decisions of only one annotator; agreement needs at least two"));

    QStringList names;
    DocumentMatcher matcher;
    std::vector<std::vector<const Document *>> reviewsByDocument; // The index is the matcher's id minus 1.
    for (std::size_t annotatorIndex = 0; annotatorIndex < works.size(); ++annotatorIndex) {
        names.append(makeAnnotatorNameUnique(works[annotatorIndex].name, names));
        for (const Document &document : works[annotatorIndex].documents) {
            auto id = std::size_t(matcher.findDocumentId(document));
            if (id == 0 || reviewsByDocument[id - 1][annotatorIndex]) {
                reviewsByDocument.emplace_back(works.size());
                id = reviewsByDocument.size();
                matcher.addDocument(DocumentId(id), document.name, computeTextHash(document.text));
            }
            reviewsByDocument[id - 1][annotatorIndex] = &document;
        }
    }
    AgreementAccumulator accumulator(names);
    for (const std::vector<const Document *> &reviews : reviewsByDocument)
        accumulator.addDocument(collectSpanAnswers(reviews));
    Agreement agreement = accumulator.computeAgreement(progress);
    if (agreement.documentCount == 0)
        throw Error(paths.join(", "), Tr::tr("no span was reviewed by two annotators in documents with the same text"));
    return agreement;
}

} // namespace catscope
