#include "tests/support/ui/main_window_fixture.h"
#include "ui/workspaces/annotate/meta_annotation_model.h"

#include <QAccessible>
#include <QComboBox>
#include <QToolButton>
#include <QWheelEvent>

using namespace catscope;
using namespace catscope::test;

class AssertionReviewTest : public QObject {
    Q_OBJECT

    static constexpr auto notesCsv = "name,text\n"
                                     "a,\"She has a fever. Denies numbness. Her mother has asthma. History of gout. "
                                     "Return if cough develops. Possible pneumonia.\"\n"
                                     "b,\"FAMILY HISTORY: migraine.\nASSESSMENT: fever.\"\n"
                                     "c,No <b>fever</b> & no asthma.\n";

    static QStringList getCheckedValues(MainWindowFixture &fixture)
    {
        QStringList values;
        for (const auto *button : fixture.findObject<QWidget>("metaAnnotationForm")->findChildren<QToolButton *>()) {
            if (button->isVisible() && button->isChecked())
                values.append(button->text());
        }
        return values;
    }

    static QStringList getSpanLabels(MainWindowFixture &fixture)
    {
        QStringList labels;
        for (int index = 0; index < std::ssize(fixture.getView().getSpans()); ++index)
            labels.append(fixture.getView().getLabel(index));
        return labels;
    }

private slots:
    void testAcceptConfirmsPrefilledValuesWithOneKey()
    {
        MainWindowFixture fixture;
        fixture.createProjectFromCsv(notesCsv);
        QCOMPARE(getCheckedValues(fixture), (QStringList{"Affirmed", "Patient", "Recent", "Certain"}));
        fixture.pressKeys({Qt::Key_1, Qt::Key_1, Qt::Key_2, Qt::CTRL | Qt::Key_Return});
        const std::vector<ReviewAnnotation> decisions = fixture.loadDecisions();
        QCOMPARE(decisions.at(0).metaAnnotations.values(), (QStringList{"Certain", "Patient", "Affirmed", "Recent"}));
        QCOMPARE(decisions.at(1).metaAnnotations.value("Negation"), "Negated");
        QVERIFY(decisions.at(2).metaAnnotations.isEmpty());
        QCOMPARE(decisions.at(3).metaAnnotations.value("Temporality"), "Historical");
        fixture.clickInDocument("numbness");
        QCOMPARE(getCheckedValues(fixture), (QStringList{"✓ Negated", "✓ Patient", "✓ Recent", "✓ Certain"}));
    }

    void testFirstDecisionConfirmsValuesShownBeforeProjectIsCreated()
    {
        MainWindowFixture fixture({getTestPackPath(), getTestDocumentsPath()});
        fixture.clickInDocument("hypertension");
        fixture.expectDialog([&](QDialog &) {
            MainWindowFixture::typeText("first");
            fixture.pressKey(Qt::Key_Return);
        });
        fixture.pressKey(Qt::Key_1);
        QCOMPARE(fixture.loadDecisions().at(0).metaAnnotations.value("Negation"), "Negated");
    }

    void testTaskKeyAndWheelRecordNoDecisionOnOpenLink()
    {
        MainWindowFixture fixture;
        fixture.createProjectFromCsv(notesCsv);
        fixture.pressKeys({Qt::Key_1, Qt::Key_Q});
        QCOMPARE(fixture.getCurrentMentionText(), "numbness");
        QWheelEvent wheelEvent({5, 5}, {}, {}, {0, -120}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(fixture.findObject<QWidget>("Temporality=Recent"), &wheelEvent);
        fixture.clickButton("Certainty=Uncertain");
        QCOMPARE(fixture.loadDecisions().size(), 1U);

        fixture.pressKeys({Qt::Key_J, Qt::Key_K}); // The draft outlasts navigation.
        QCOMPARE(getCheckedValues(fixture), (QStringList{"Affirmed", "Patient", "Recent", "Uncertain"}));
        fixture.pressKey(Qt::Key_1);
        QCOMPARE(fixture.loadDecisions().at(1).metaAnnotations.values(),
                 (QStringList{"Uncertain", "Patient", "Affirmed", "Recent"}));
        fixture.pressKeys({Qt::Key_Left, Qt::Key_E});
        QCOMPARE(fixture.loadDecisions().at(1).metaAnnotations.value("Temporality"), "Historical");
    }

    void testAssertionsHaveTextLabelsAndAccessibleNames()
    {
        MainWindowFixture fixture;
        fixture.createProjectFromCsv(notesCsv);
        QCOMPARE(getSpanLabels(fixture), (QStringList{"", "NO", "FAMILY", "PAST", "IF", "MAYBE"}));
        const QAccessibleInterface *documentInterface = QAccessible::queryAccessibleInterface(&fixture.getView());
        QVERIFY(!documentInterface->child(0)->text(QAccessible::Name).contains("Negation"));
        VERIFY_CONTAINS(documentInterface->child(1)->text(QAccessible::Name), "Negation: Negated");
        VERIFY_CONTAINS(documentInterface->child(2)->text(QAccessible::Name), "Experiencer: Other");
        fixture.pressKey(Qt::Key_Q);
        QCOMPARE(getSpanLabels(fixture).first(), "NO");
    }

    void testInspectorShowsTriggerScopeAndSection()
    {
        MainWindowFixture fixture;
        fixture.createProjectFromCsv(notesCsv);
        QVERIFY(!fixture.isWidgetVisible("metaEvidence"));
        fixture.pressKey(Qt::Key_Right);
        VERIFY_CONTAINS(fixture.getLabelText("metaEvidence"), ">Denies</b><u> numbness");
        QCOMPARE(fixture.getView().getEvidence().at(0).span, fixture.findTextSpan("Denies"));
        fixture.saveScreenshot("assertions");
        fixture.pressKey(Qt::Key_J);
        QCOMPARE(fixture.getView().getSectionHeadings().size(), 2U);
        QVERIFY(fixture.getView().getSectionHeadings()[1].contains(fixture.findTextSpan("ASSESSMENT")));
        VERIFY_CONTAINS(fixture.getLabelText("metaEvidence"), "Experiencer: Other");
        fixture.pressKey(Qt::Key_J);
        VERIFY_CONTAINS(fixture.getLabelText("metaEvidence"), "&lt;b&gt;fever");
    }

    void testInlineSectionHeadingsAreMarked()
    {
        MainWindowFixture fixture;
        fixture.createProjectFromCsv(
            "note_id,patient_id,date,text\nClinic note,4471,2021-03-04,\""
            "CHIEF COMPLAINT:, Cough and fever.,HISTORY OF PRESENT ILLNESS:, A woman of 61 with three days of cough. "
            "She "
            "denies numbness, seizures or migraine. Possible pneumonia was raised by her doctor.,PAST MEDICAL "
            "HISTORY:, "
            "Gout, RA, asthma, DVT and hypertension.,FAMILY HISTORY:, Mother had MS, PE and atrial fibrillation.,"
            "MEDICATIONS:, Warfarin and methotrexate.,PLAN:, Start amoxicillin. Return if fever persists.\"\n");
        fixture.clickInDocument("migraine");
        QCOMPARE(fixture.getView().getSectionHeadings().size(), 6U);
        fixture.saveScreenshot("sections");
    }

    void testValueButtonsKeepTheirGeometry()
    {
        MainWindowFixture fixture;
        fixture.createProjectFromCsv(notesCsv);
        const auto getButtonRects = [&] {
            QList<QRect> rects;
            for (const auto *button : fixture.findObject<QWidget>("metaAnnotationForm")->findChildren<QToolButton *>())
                rects.append({button->mapTo(&fixture.window, QPoint()), button->size()});
            return rects;
        };
        const QList<QRect> initialRects = getButtonRects();
        QCOMPARE(initialRects.size(), 9);
        for (const Qt::Key key : {Qt::Key_E, Qt::Key_E, Qt::Key_1, Qt::Key_Left, Qt::Key_E}) {
            fixture.pressKey(key);
            QCOMPARE(getButtonRects(), initialRects);
        }
    }

    void testDocumentsAreFilteredByPredictedAndConfirmedValues()
    {
        MainWindowFixture fixture;
        fixture.createProjectFromCsv(notesCsv);
        fixture.clickButton("showFiltersButton");
        const auto filterByValue = [&](const QString &text) {
            fixture.findObject<QComboBox>("metaValueFilter")->setCurrentText(text);
            fixture.waitUntilIdle();
            return fixture.getTableRows("notes").replaceInStrings(QRegularExpression(" .*"), {}).join(QString());
        };
        QCOMPARE(filterByValue("Negation: Negated"), "ac");
        QCOMPARE(filterByValue("Experiencer: Other"), "ab");
        fixture.clickInDocument("numbness");
        fixture.pressKeys({Qt::Key_Q, Qt::Key_1});
        QCOMPARE(filterByValue("Negation: Negated"), "c");
    }

    void testBlindReviewShowsNoPrediction()
    {
        MainWindowFixture fixture;
        fixture.createProjectFromCsv(notesCsv);
        fixture.changeSettings([](ProjectSettings &settings) { settings.isBlind = true; });
        fixture.selectInDocument("numbness");
        fixture.expectDialog([&](QDialog &) { fixture.pressKey(Qt::Key_Return); });
        fixture.pressKey(Qt::Key_A);
        QCOMPARE(getSpanLabels(fixture), QStringList{""});
        QVERIFY(!fixture.isWidgetVisible("metaEvidence"));
        QVERIFY(fixture.loadDecisions().at(0).metaAnnotations.isEmpty());
        fixture.pressKey(Qt::Key_1);
        QCOMPARE(fixture.loadDecisions().at(0).metaAnnotations.value("Negation"), "Affirmed");
    }
};

CATSCOPE_TEST(AssertionReviewTest)
#include "assertion_review_test.moc"
