#include "ui/workspaces/annotate/tuning_panel.h"

#include "core/linking/linker_registry.h"
#include "ui/model_widgets/concept_text.h"

#include <QDoubleSpinBox>
#include <QGridLayout>
#include <QScopedValueRollback>
#include <QSlider>
#include <QStandardItemModel>

namespace catscope {

TuningPanel::TuningPanel(Session &session, DocumentViewModel &document)
    : m_session(session), m_document(document),
      m_linkerComboBox(createComboBox(tr("Linker"), "linker", getLinkerLabels())),
      m_resetButton(
          createButton(tr("Reset"), "resetTrial", this, [this] { m_document.setPreviewOptions(std::nullopt); })),
      m_applyButton(createButton(tr("Apply to the model"), "applyTrial", this, [this] {
          if (const auto options = m_document.getPreviewOptions())
              m_session.model.applyLinkerOptions(*options);
      }))
{
    auto *grid = new QGridLayout;
    grid->addWidget(createCaption(tr("Linker")), 0, 0);
    grid->addWidget(m_linkerComboBox, 0, 1, 1, 2);
    m_midpointSpinBox = addControl(grid, tr("Midpoint"), "midpoint", 0, 1.5, 0.01);
    m_sharpnessSpinBox = addControl(grid, tr("Sharpness"), "sharpness", 0, 40, 0.5);
    for (int row = 1; row <= 2; ++row) {
        for (int column = 0; column < 3; ++column)
            m_twoStepControls.append(grid->itemAtPosition(row, column)->widget());
    }
    m_thresholdSpinBox = addControl(grid, tr("Threshold"), "threshold", 0, 1, 0.01);
    setContentLayout(this,
                     createVBox({grid, m_previewSummaryLabel, createHBox({Stretch(), m_resetButton, m_applyButton})}));

    connect(m_linkerComboBox, &QComboBox::currentIndexChanged, this, &TuningPanel::updatePreviewOptions);
    connect(&document, &DocumentViewModel::previewOptionsChanged, this, &TuningPanel::showOptions);
    connect(&session.model, &ModelSession::modelChanged, this, &TuningPanel::showOptions);
    connect(&document, &DocumentViewModel::linkingResultChanged, this, &TuningPanel::updatePreviewSummary);
    showOptions();
}

QDoubleSpinBox *TuningPanel::addControl(QGridLayout *grid, const QString &text, const QString &objectName,
                                        double minValue, double maxValue, double step)
{
    auto *slider = new QSlider(Qt::Horizontal);
    slider->setObjectName(objectName + "Slider");
    slider->setAccessibleName(text);
    slider->setRange(qRound(minValue / step), qRound(maxValue / step));
    auto *spinBox = new QDoubleSpinBox;
    spinBox->setObjectName(objectName);
    spinBox->setAccessibleName(text);
    spinBox->setRange(-10, 999); // A pack's value may be outside the slider's range.
    spinBox->setDecimals(3);
    spinBox->setSingleStep(step);
    spinBox->setKeyboardTracking(false);
    connect(slider, &QSlider::valueChanged, spinBox, [spinBox, step](int ticks) { spinBox->setValue(ticks * step); });
    connect(spinBox, &QDoubleSpinBox::valueChanged, this, [this, slider, step](double value) {
        const QSignalBlocker signalBlocker(slider);
        slider->setValue(qRound(value / step));
        updatePreviewOptions();
    });
    const int row = grid->rowCount();
    grid->addWidget(createCaption(text), row, 0);
    grid->addWidget(slider, row, 1);
    grid->addWidget(spinBox, row, 2);
    return spinBox;
}

void TuningPanel::updatePreviewOptions()
{
    if (m_isUpdatingControls || !m_session.model.getModel())
        return;
    // If `control` still shows the rounded `modelValue`, use the exact `modelValue`.
    const auto getControlValue = [](const QDoubleSpinBox *control, double modelValue) {
        return std::abs(control->value() - modelValue) <= 0.0005 ? modelValue : control->value();
    };
    const LinkerOptions modelOptions = m_session.model.getModel()->getConfig().linkerOptions;
    LinkerOptions previewOptions =
        modelOptions.withLinker(getLinkers()[std::size_t(m_linkerComboBox->currentIndex())].id);
    previewOptions.midpoint = getControlValue(m_midpointSpinBox, modelOptions.midpoint);
    previewOptions.sharpness = getControlValue(m_sharpnessSpinBox, modelOptions.sharpness);
    // A threshold does not carry over between linkers that output similarities and linkers that output probabilities.
    if (hasProbabilityScores(previewOptions.linker) ==
        hasProbabilityScores(m_document.getPreviewOptions().value_or(modelOptions).linker))
        previewOptions.getActiveThreshold() = getControlValue(m_thresholdSpinBox, previewOptions.getActiveThreshold());
    m_document.setPreviewOptions(previewOptions);
}

void TuningPanel::showOptions()
{
    const QScopedValueRollback updateGuard(m_isUpdatingControls, true);
    const LinkerOptions options = m_document.getPreviewOptions().value_or(
        m_session.model.getModel() ? m_session.model.getModel()->getConfig().linkerOptions : LinkerOptions());
    m_linkerComboBox->setCurrentIndex(getLinkerIndex(options.linker));
    m_midpointSpinBox->setValue(options.midpoint);
    m_sharpnessSpinBox->setValue(options.sharpness);
    m_thresholdSpinBox->setValue(options.getActiveThreshold());
    m_thresholdSpinBox->setEnabled(getLinkers()[std::size_t(getLinkerIndex(options.linker))].hasThreshold);
    for (int linkerIndex = 0; linkerIndex < m_linkerComboBox->count(); ++linkerIndex) {
        QStandardItem *item = qobject_cast<QStandardItemModel *>(m_linkerComboBox->model())->item(linkerIndex);
        item->setEnabled(m_session.model.getModel() &&
                         isTrainedFor(*m_session.model.getModel(), getLinkers()[std::size_t(linkerIndex)].id));
        item->setToolTip(item->isEnabled() ? QString() : tr("Train for this linker first, under Train."));
    }
    for (QWidget *control : std::as_const(m_twoStepControls))
        control->setEnabled(options.linker == twoStepLinkerId);
    m_resetButton->setEnabled(m_document.getPreviewOptions().has_value());
    m_applyButton->setEnabled(m_document.getPreviewOptions().has_value());
    updatePreviewSummary();
}

void TuningPanel::updatePreviewSummary()
{
    const auto &linkingResult = m_document.getLinkingResult();
    QString text = !m_document.getPreviewOptions() || !linkingResult
                       ? tr("Links that change are marked in the note. The model stays as it is until you apply.")
                       : tr("%Ln link(s) in this note would change.", nullptr, int(linkingResult->previewDiffs.size()));
    if (linkingResult && linkingResult->options.linker == twoStepLinkerId && !hasTypeVectors(*linkingResult->model))
        text += ' ' + tr("No type has vectors yet: derive them under Types.");
    m_previewSummaryLabel->setText(text);
}

} // namespace catscope
