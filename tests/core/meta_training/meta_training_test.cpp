#include "core/assertion/linear_meta_model.h"
#include "core/assertion/meta_annotator.h"
#include "core/assertion/meta_classifier_registry.h"
#include "core/meta_training/meta_training.h"
#include "core/privacy/fingerprint.h"
#include "tests/support/core/meta_labels.h"

#include <QCborArray>
#include <QCborMap>
#include <QRandomGenerator>

using namespace catscope;
using namespace catscope::test;

class MetaTrainingTest : public QObject {
    Q_OBJECT

    MetaTrainingReport m_report;

    ModelPtr train(const Model &model, const std::vector<Document> &documents)
    {
        ModelEditor editor(model);
        m_report = trainMetaClassifiers(editor, Collection{.documents = documents}.getDocumentPointers());
        return editor.commit("trained");
    }

    static std::pair<QString, MetaAnnotationPrediction> predict(const Model &model, const QString &task,
                                                                const QString &pattern)
    {
        const MetaAnnotationResult result =
            MetaAnnotator(&model).classify(makeLabeledDocument(pattern, "cough", task, {}), true);
        const auto taskIndex = std::size_t(std::ranges::find(result.classifiers, task, &MetaClassifier::getTask) -
                                           result.classifiers.begin());
        return {result.getValues(0).value(task), result.predictions.at(taskIndex).at(0)};
    }

    static QByteArray getStoredBytes(const ModelPtr &model)
    {
        return model->findLinkerState("meta-annotations")->getBytes();
    }

private slots:
    void testCustomTaskIsLearnedFromTenExamplesAndExplained()
    {
        const std::vector<Document> documents = makeSeverityDocuments(10);
        const ModelPtr model = train(*getTestModel(), documents);
        VERIFY_CONTAINS(m_report.formatSummary(), "Severity trained on 10 label");
        QCOMPARE(predict(*model, "Severity", "She has a MILD %1 today").first, "Mild");
        const auto [value, prediction] = predict(*model, "Severity", "She has a severe %1 today");
        QCOMPARE(value, "Severe");
        QVERIFY(prediction.confidence > 0.7 && prediction.confidence < 0.99);
        QCOMPARE(prediction.evidence.at(0).label, "“severe” before the mention");
        QVERIFY(prediction.evidence.at(0).span == (Span{10, 16}));
        QVERIFY(isTrainedOnDocument(*model, documents[0]));

        const ModelPtr restored =
            ModelEditor::restoreVersion(*getTestModel(), {ModelEditor::serializeDelta(*model, *getTestModel())});
        QCOMPARE(predict(*restored, "Severity", "She has a severe %1 today").second.confidence, prediction.confidence);
    }

    void testLabelsCarryOverWithinWordClass()
    {
        const auto createListItem = [](const QString &item, const QString &value) {
            Document document = makeAnnotatedDocument(item, item + '.', {{item, "EX025", Verdict::Correct}});
            document.annotations[0].metaAnnotations["Temporality"] = value;
            return document;
        };
        std::vector<Document> documents;
        for (const char *item : {"gout", "asthma", "diabetes", "glaucoma", "epilepsy", "lupus"})
            documents.push_back(createListItem(item, "Historical"));
        for (const char *item : {"fever", "cough", "nausea", "rash", "chills", "dizziness"})
            documents.push_back(createListItem(item, "Recent"));
        const ModelPtr model = train(*getTestModel(), documents);
        const auto classifyItem = [&](const QString &item) {
            return MetaAnnotator(model.get()).classify(createListItem(item, {})).getValues(0).value("Temporality");
        };
        QCOMPARE(classifyItem("hypothyroidism"), "Historical");
        QCOMPARE(classifyItem("vomiting"), "Recent");
    }

    void testCorrectionsTeachNewCueAndKeepRules()
    {
        std::vector<Document> documents;
        for (const char *ending : {".", " again.", " at all.", " as before.", ", too."}) {
            documents.push_back(makeLabeledDocument(u"nix %1"_s + ending, "gout", "Negation", "Negated"));
            documents.push_back(makeLabeledDocument(u"has %1"_s + ending, "gout", "Negation", "Affirmed"));
        }
        const ModelPtr model = train(*getTestModel(), documents);
        QCOMPARE(predict(*model, "Negation", "nix %1").first, "Negated");
        QCOMPARE(predict(*model, "Negation", "She has a %1").first, "Affirmed");
        const auto [value, prediction] = predict(*model, "Negation", "She denies %1");
        QCOMPARE(value, "Negated");
        QCOMPARE(prediction.evidence.at(0).kind, MetaEvidence::Trigger);
    }

    void testNoisyLabelsKeepRuleValuesAndCalibrateConfidence()
    {
        QRandomGenerator random(19);
        std::vector<Document> documents;
        for (int i = 0; i < 200; ++i) {
            const bool isLabeledNegated = (i % 2 == 0) != (random.bounded(4) == 0);
            documents.push_back(makeLabeledDocument(QString::number(i) + (i % 2 == 0 ? " no %1" : " has %1"), "gout",
                                                    "Negation", isLabeledNegated ? "Negated" : "Affirmed"));
        }
        const ModelPtr model = train(*getTestModel(), documents);
        QVERIFY(!m_report.tasks.at(0).changesValues);
        const auto [value, prediction] = predict(*model, "Negation", "Denies %1");
        QCOMPARE(value, "Negated");
        QVERIFY2(std::abs(prediction.confidence - 0.75) < 0.07, qPrintable(QString::number(prediction.confidence)));
    }

    void testOnlyConfirmedValuesAreTrained()
    {
        std::vector<Document> documents = makeSeverityDocuments(3);
        std::swap(documents[0].annotations[0].metaAnnotations, documents[0].annotations[0].suggestedMetaAnnotations);
        documents[1].annotations[0].isPropagated = true;
        documents[2].annotations[0].verdict = Verdict::Incorrect;
        QVERIFY(loadLinearMetaModels(*train(*getTestModel(), documents))->isEmpty());
    }

    void testRetrainingRebuildsFromSupersetAndUpdatesFromOtherDocuments()
    {
        const ModelPtr model = train(*getTestModel(), makeSeverityDocuments(10));
        train(*model, makeSeverityDocuments(10));
        QVERIFY(m_report.tasks.empty());
        QCOMPARE(getStoredBytes(train(*model, makeSeverityDocuments(20))),
                 getStoredBytes(train(*getTestModel(), makeSeverityDocuments(20))));

        std::vector<Document> documents;
        for (const char *ending : {".", " again.", " at all.", " as before.", ", too."})
            documents.push_back(makeLabeledDocument(u"moderate %1"_s + ending, "gout", "Severity", "Moderate"));
        const ModelPtr updated = train(*model, documents);
        QCOMPARE(predict(*updated, "Severity", "moderate %1").first, "Moderate");
        QCOMPARE(predict(*updated, "Severity", "severe %1").first, "Severe");
        QCOMPARE(predict(*updated, "Severity", "mild %1").first, "Mild");
    }

    void testStoredStateIsIndependentOfNamesAndNumbers()
    {
        const auto trainWithIdentifiers = [&](const QString &surname, const QString &number) {
            std::vector<Document> documents = makeSeverityDocuments(10);
            for (int i = 0; i < 6; ++i) {
                documents.push_back(makeLabeledDocument(QString("so ").repeated(i) + "Mrs " + surname + " %1 " +
                                                            number + " of " + surname + ' ' + surname.toLower(),
                                                        "gout", "Severity", "Severe"));
                documents.back().patientId = "p1";
            }
            return getStoredBytes(train(*getTestModel(), documents));
        };
        QCOMPARE(trainWithIdentifiers("Okonkwo", "731942"), trainWithIdentifiers("Vandersloot", "88231"));
    }

    void testDamagedOrNewerStateIsRejected()
    {
        const auto loadState = [](const QCborMap &content) {
            ModelEditor editor(*getTestModel());
            editor.setLinkerState("meta-annotations", content.toCborValue().toCbor());
            return captureErrorMessage([&] { createMetaClassifiers(&editor.getWorkingCopy()); });
        };
        VERIFY_CONTAINS(loadState({{"format", 2}}), "newer Catscope");
        const QCborMap task{{"values", QCborArray{"a"}}, {"features", QCborArray{"1"}}};
        VERIFY_CONTAINS(loadState({{"format", 1}, {"tasks", QCborMap{{"T", task}}}}), "weights");
    }
};

CATSCOPE_TEST(MetaTrainingTest)
#include "meta_training_test.moc"
