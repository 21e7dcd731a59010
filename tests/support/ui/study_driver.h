#pragma once

#include "core/study/study_definition.h"
#include "tests/support/ui/main_window_fixture.h"

#include <QRegularExpression>

/// Performs the steps of a study in the window, with clicks and keys.
namespace catscope::test {

/// A rule-based stand-in for a person. It marks each match of a pattern as a mention of its CUI.
struct SimulatedAnnotator {
    QString name;
    QList<std::pair<QString, QRegularExpression>> patternsByCui;
    /// A mention is negated if this matches the 60 characters before it.
    QRegularExpression negationPattern;

    std::vector<ReviewAnnotation> findMentions(const std::string &text) const;
};

void showStudyStep(MainWindowFixture &fixture, int stepNumber);
/// Returns the state that the list of steps shows for each step.
QStringList getStudyStepSummaries(MainWindowFixture &fixture);
/// Creates the set `name` and ticks the first search result for `searchText`.
void addConceptSet(MainWindowFixture &fixture, const QString &name, const QString &searchText);
/// Replaces the text of a line edit or spin box, and presses Return.
void enterFieldText(MainWindowFixture &fixture, const QString &objectName, const QString &text);
void selectTab(MainWindowFixture &fixture, const QString &tabWidgetName, int index);
/// Writes the work files of the selected sample into a new directory, and returns their paths in the order of `names`.
QStringList writeWorkFilesInWindow(MainWindowFixture &fixture, const QStringList &names, int overlapPercent);
/// Reviews all patients of the work file that is open in `fixture`. Mentions are stored directly, and the patient-level
/// questions are answered with keys.
void reviewWorkFile(MainWindowFixture &fixture, const SimulatedAnnotator &annotator);
void mergeWorkFilesInWindow(MainWindowFixture &fixture, const QStringList &paths);
/// Makes the window of `fixture` the active one again after another has been closed.
void reactivateWindow(MainWindowFixture &fixture);

} // namespace catscope::test
