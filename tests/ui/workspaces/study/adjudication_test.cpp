#include "tests/support/core/project_fixture.h"
#include "tests/support/ui/study_driver.h"
#include "ui/workspaces/study/highlighted_documents_view.h"

#include <QSettings>
#include <QTextBlock>

using namespace catscope;
using namespace catscope::test;

class AdjudicationTest : public QObject {
    Q_OBJECT

    /// Decides the first links of the first document. The first link also gets the value `negation`.
    static void reviewFirstLinks(const Project &project, const QList<Verdict> &verdicts, const QString &negation)
    {
        const std::string text = project.loadText(1);
        const OffsetMap offsets(text);
        std::vector<ReviewAnnotation> annotations = mergeAnnotations({}, project.loadSuggestions(1));
        annotations.front().metaAnnotations["Negation"] = negation;
        for (qsizetype index = 0; index < verdicts.size(); ++index)
            DocumentReview(project, 1, offsets).setVerdict(annotations.at(std::size_t(index)), verdicts[index]);
    }

    static QStringList getAnswers(MainWindowFixture &fixture)
    {
        QStringList answers;
        for (const QString number : {"1", "2", "3"})
            answers.append(fixture.getLabelText("answerAnnotator" + number) + ": " +
                           fixture.getLabelText("answerText" + number));
        return answers;
    }

    static QStringList getHighlightedTexts(const HighlightedDocumentsView &view)
    {
        QStringList texts;
        for (QTextBlock block = view.document()->begin(); block.isValid(); block = block.next()) {
            for (const QTextLayout::FormatRange &range : block.textFormats()) {
                if (range.format.fontUnderline())
                    texts.append(block.text().mid(range.start, range.length));
            }
        }
        return texts;
    }

private slots:
    void init() { QSettings().clear(); }

    void testThreeAnnotatorsAreComparedAndAdjudicated()
    {
        const Verdict correct = Verdict::Correct;
        const ProjectFixture second;
        second.project->setUser("bob");
        reviewFirstLinks(*second.project, {correct, Verdict::Incorrect, correct, Verdict::Incorrect}, "Negated");
        const ProjectFixture third;
        third.project->setUser("cy");
        reviewFirstLinks(*third.project, {correct}, "Affirmed");
        MainWindowFixture fixture({getTestPackPath(), getTestDocumentsPath()});
        fixture.createProjectFile();
        fixture.getSession().project.applyEdit([&] {
            reviewFirstLinks(fixture.getSession().project.getProject(), {correct, correct, correct, correct},
                             "Affirmed");
            return ChangeSet{.documentIds = {1}};
        });
        fixture.getViewModel().openLocation({2, {}});

        fixture.pressKey(Qt::CTRL | Qt::Key_D);
        for (const QString &path : {second.path, third.path}) {
            fixture.expectFileDialog(path);
            fixture.clickButton("importAnnotator");
        }
        VERIFY_CONTAINS(fixture.getLabelText("agreement"), "Annotators: 3. Disagreements left: 3.");
        const QStringList scores = fixture.getTableRows("agreementScores");
        VERIFY_CONTAINS(scores.join("; "), "Spans | tester and bob | 4 | Cohen’s kappa | 0.429 |  | 0.500 | 0.667 (");
        QVERIFY(scores.contains("Negation | tester and bob | 1 | Cohen’s kappa | 0.000 |  | 0.000 | "));

        fixture.clickButton("startAdjudication");
        QCOMPARE(getAnswers(fixture), (QStringList{"tester: Fever\nNegation: Affirmed", "bob: Fever\nNegation: Negated",
                                                   "cy: Fever\nNegation: Affirmed"}));
        QCOMPARE(getHighlightedTexts(*fixture.findObject<HighlightedDocumentsView>()), QStringList{"fever"});
        fixture.pressKey(Qt::Key_Return);
        QCOMPARE(fixture.getCurrentMentionText(), "fever");

        fixture.triggerAction("studyWorkspace");
        fixture.pressKey(Qt::Key_2);
        QCOMPARE(getAnswers(fixture).last(), "cy: Not reviewed");
        fixture.pressKey(Qt::Key_3);
        QCOMPARE(fixture.getTableRows("disagreements").size(), 2);
        fixture.pressKey(Qt::Key_2);
        fixture.clickButton("adoptAnswer1");
        QCOMPARE(fixture.getLabelText("emptyTitle"), "No disagreement is left");
        selectTab(fixture, "annotatorTabs", 1);
        QCOMPARE(fixture.getTableRows("agreementScores"), scores);
        const std::vector<ReviewAnnotation> &shown = fixture.getViewModel().getAnnotations();
        QCOMPARE(shown.at(0).metaAnnotations["Negation"], "Negated");
        QCOMPARE((QList{shown.at(1).verdict, shown.at(3).verdict}), (QList{Verdict::Incorrect, correct}));

        fixture.pressKey(QKeySequence::Undo);
        showStudyStep(fixture, 4);
        VERIFY_CONTAINS(fixture.getLabelText("agreement"), "Disagreements left: 1.");
    }

    void testHighlightsKeepTheirOffsetsAfterLineEndsAndMarkup()
    {
        HighlightedDocumentsView view;
        view.setDocuments({{1, "<b>a", "😀\r\n<i>gout</i>", {{6, 10}}}, {2, "b", "x\r\n\r\nfever", {}, {{5, 10}}}});
        QCOMPARE(getHighlightedTexts(view), (QStringList{"gout", "fever"}));
        VERIFY_CONTAINS(view.toPlainText(), "<i>gout</i>");
        view.showNextHighlight();
        QCOMPARE(view.getCurrentLocation(), (DocumentLocation{2, {5, 10}}));
    }
};

CATSCOPE_TEST(AdjudicationTest)
#include "adjudication_test.moc"
