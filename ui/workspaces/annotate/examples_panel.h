#pragma once

#include "core/services/example_lookup.h"
#include "ui/session/session.h"
#include "ui/widgets/widgets.h"

namespace catscope {

class Table;

/// Shows the training examples of one candidate that are most similar to the mention, with their text from the project.
class ExamplesPanel : public QWidget {
    Q_OBJECT
public:
    explicit ExamplesPanel(Session &session);

    /// Hides the panel unless the encoder has scored `candidate`.
    void showExamples(const Model *model, const CandidateScore *candidate);

private:
    void showOccurrences(std::vector<Occurrence> occurrences, std::size_t storedExampleCount);

    Session &m_session;
    QLabel *m_headingLabel = createLabel({}, TextStyle::Bold, "examplesHeading");
    QLabel *m_emptyLabel = createLabel({}, TextStyle::Muted, "examplesRemark");
    Table *m_table;
    std::vector<Occurrence> m_occurrences;
    LatestJob m_lookupJob;
};

} // namespace catscope
