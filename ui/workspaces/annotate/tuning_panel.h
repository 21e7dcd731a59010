#pragma once

#include "ui/widgets/widgets.h"
#include "ui/workspaces/annotate/document_view_model.h"

class QDoubleSpinBox;
class QGridLayout;

namespace catscope {

/// Previews a different linker, mixing curve or threshold on the current document. The model is unchanged until the
/// options are applied.
class TuningPanel : public QWidget {
    Q_OBJECT
public:
    TuningPanel(Session &session, DocumentViewModel &document);

private:
    QDoubleSpinBox *addControl(QGridLayout *grid, const QString &text, const QString &objectName, double minValue,
                               double maxValue, double step);
    void updatePreviewOptions();
    void showOptions();
    void updatePreviewSummary();

    Session &m_session;
    DocumentViewModel &m_document;
    QComboBox *m_linkerComboBox;
    QDoubleSpinBox *m_midpointSpinBox = nullptr;
    QDoubleSpinBox *m_sharpnessSpinBox = nullptr;
    QDoubleSpinBox *m_thresholdSpinBox = nullptr;
    QList<QWidget *> m_twoStepControls;
    QLabel *m_previewSummaryLabel = createLabel({}, TextStyle::Muted, "trialEffect");
    QPushButton *m_resetButton;
    QPushButton *m_applyButton;
    bool m_isUpdatingControls = false;
};

} // namespace catscope
