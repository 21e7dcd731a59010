#include "tests/support/ui/study_driver.h"

#include "core/study/work_files.h"

#include <QDialog>
#include <QDir>
#include <QListWidget>
#include <QTabWidget>

namespace catscope::test {

std::vector<ReviewAnnotation> SimulatedAnnotator::findMentions(const std::string &text) const
{
    constexpr int contextLength = 60;
    const QString utf16 = toQString(text);
    const OffsetMap offsets(text);
    std::vector<ReviewAnnotation> mentions;
    for (const auto &[cui, pattern] : patternsByCui) {
        for (const QRegularExpressionMatch &match : pattern.globalMatch(utf16)) {
            const bool isNegated = utf16.left(match.capturedStart()).right(contextLength).contains(negationPattern);
            ReviewAnnotation &mention = mentions.emplace_back();
            mention.span = offsets.fromUtf16(Span{int(match.capturedStart()), int(match.capturedEnd())});
            mention.suggestedSpan = mention.span;
            mention.cui = cui;
            mention.verdict = Verdict::Correct;
            mention.isManuallyCreated = true;
            mention.metaAnnotations["Negation"] = isNegated ? "Negated" : "Affirmed";
        }
    }
    return mentions;
}

void showStudyStep(MainWindowFixture &fixture, int stepNumber)
{
    fixture.triggerAction("studyWorkspace");
    auto *stepList = fixture.findObject<QListWidget>("studySteps");
    QTest::mouseClick(stepList->viewport(), Qt::LeftButton, {},
                      stepList->visualItemRect(stepList->item(stepNumber - 1)).center());
    fixture.waitUntilIdle();
}

QStringList getStudyStepSummaries(MainWindowFixture &fixture)
{
    const auto *stepList = fixture.findObject<QListWidget>("studySteps");
    QStringList summaries;
    for (int row = 0; row < stepList->count(); ++row)
        summaries.append(stepList->item(row)->text().section('\n', 1).replace("(s)", "s"));
    return summaries;
}

void addConceptSet(MainWindowFixture &fixture, const QString &name, const QString &searchText)
{
    fixture.expectDialog([&](QDialog &) {
        MainWindowFixture::typeText(name);
        fixture.pressKey(Qt::Key_Return);
    });
    fixture.clickButton("addConceptSet");
    enterFieldText(fixture, "conceptSetSearch", searchText);
    fixture.pressKey(Qt::Key_Space);
}

void enterFieldText(MainWindowFixture &fixture, const QString &objectName, const QString &text)
{
    fixture.findObject<QWidget>(objectName)->setFocus();
    fixture.pressKey(QKeySequence::SelectAll);
    MainWindowFixture::typeText(text);
    fixture.pressKey(Qt::Key_Return);
}

void selectTab(MainWindowFixture &fixture, const QString &tabWidgetName, int index)
{
    QTabBar *tabBar = fixture.findObject<QTabWidget>(tabWidgetName)->tabBar();
    QTest::mouseClick(tabBar, Qt::LeftButton, {}, tabBar->tabRect(index).center());
    fixture.waitUntilIdle();
}

QStringList writeWorkFilesInWindow(MainWindowFixture &fixture, const QStringList &names, int overlapPercent)
{
    const QDir outputDirectory(fixture.directory.filePath("work-files"));
    outputDirectory.mkpath(".");
    enterFieldText(fixture, "annotatorNames", names.join(", "));
    enterFieldText(fixture, "annotatorOverlap", QString::number(overlapPercent));
    fixture.expectFileDialog(outputDirectory.path());
    fixture.clickButton("writeWorkFiles");
    QStringList paths;
    for (const Assignment &assignment : loadAssignments(fixture.getSession().project.getProject()))
        paths.append(outputDirectory.filePath(assignment.fileName));
    return paths;
}

void reviewWorkFile(MainWindowFixture &fixture, const SimulatedAnnotator &annotator)
{
    ProjectSession &session = fixture.getSession().project;
    const StudyDefinition definition = loadStudyDefinition(session.getProject());
    std::map<PatientKey, std::set<qsizetype>> positiveSetsByPatient;
    for (const DocumentSummary &summary : std::vector(session.getDocuments())) {
        const std::string text = session.getProject().loadText(summary.id);
        const OffsetMap offsets(text);
        const std::vector<ReviewAnnotation> mentions = annotator.findMentions(text);
        std::set<qsizetype> &positiveSets = positiveSetsByPatient[getPatientKey(summary)];
        for (const ReviewAnnotation &mention : mentions) {
            if (mention.metaAnnotations["Negation"] == "Affirmed")
                positiveSets.insert(definition.findSetIndices(mention.cui).first());
        }
        session.applyEdit(
            [&] { return DocumentReview(session.getProject(), summary.id, offsets).finishWithDecisions(mentions); });
    }
    fixture.getViewModel().openLocation({session.getDocuments().front().id, {}});
    for (std::size_t count = 0; count < positiveSetsByPatient.size(); ++count) {
        const DocumentSummary *summary = session.findDocument(fixture.getViewModel().getId());
        for (const qsizetype setIndex : positiveSetsByPatient.at(getPatientKey(*summary)))
            QTest::keyClick(&fixture.getView(), Qt::Key(Qt::Key_1 + setIndex), Qt::AltModifier);
        QTest::keyClick(&fixture.getView(), Qt::Key_0, Qt::AltModifier);
    }
    fixture.waitUntilIdle();
}

void mergeWorkFilesInWindow(MainWindowFixture &fixture, const QStringList &paths)
{
    fixture.expectFileDialog(paths.size() == 1 ? paths.first() : '"' + paths.join("\" \"") + '"');
    fixture.clickButton("mergeWorkFiles");
}

void reactivateWindow(MainWindowFixture &fixture)
{
    fixture.window.activateWindow();
    QTRY_COMPARE(QApplication::activeWindow(), &fixture.window);
}

} // namespace catscope::test
