#include "ui/workspaces/train/encoder_form.h"

#include "ui/widgets/focus.h"
#include "ui/widgets/prompts.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QMetaProperty>
#include <QSettings>
#include <QSpinBox>
#include <QThread>

namespace catscope {
namespace {

QString getEncoderSettingsKey(const QWidget *field)
{
    return "encoder/" + field->objectName();
}

} // namespace

EncoderForm::EncoderForm()
    : m_stepCountSpinBox(new QSpinBox), m_topLayersSpinBox(new QSpinBox),
      m_annotationsCheckBox(new QCheckBox(tr("Learn from &decisions too"))),
      m_mlmCheckBox(new QCheckBox(tr("Also train on &masked words")))
{
    m_stepCountSpinBox->setObjectName("encoderSteps");
    m_stepCountSpinBox->setRange(1, EncoderTrainingOptions::maxStepCount);
    m_stepCountSpinBox->setSingleStep(100);
    m_stepCountSpinBox->setValue(EncoderTrainingOptions().stepCount);
    m_topLayersSpinBox->setObjectName("encoderLayers");
    m_topLayersSpinBox->setAccessibleName(tr("Top layers to tune"));
    m_topLayersSpinBox->setRange(0, 48);
    m_topLayersSpinBox->setPrefix(tr("Top layers: "));
    m_topLayersSpinBox->setSpecialValueText(tr("Whole encoder"));
    m_topLayersSpinBox->setToolTip(formatPlainToolTip(tr("Tuning only the top layers is faster, and learns less.")));
    m_annotationsCheckBox->setObjectName("encoderDecisions");
    m_annotationsCheckBox->setChecked(true);
    m_mlmCheckBox->setObjectName("encoderMasks");
    m_mlmCheckBox->setToolTip(
        formatPlainToolTip(tr("The encoder also learns to guess hidden words of the notes. It is slower.")));

    auto *form = new QFormLayout;
    addPathRow(form, tr("&BERT model"), m_baseModelEdit,
               [this] { return askForDirectory(this, tr("Choose the folder of a BERT model")); });
    addPathRow(form, tr("&Other notes"), m_documentFilesEdit, [this] {
        return joinPaths(askForFiles(this, tr("Choose more notes to train on"), getDocumentFileFilter()));
    });
    QLabel *stepsLabel = createCaption(tr("Ste&ps"));
    stepsLabel->setBuddy(m_stepCountSpinBox);
    form->addRow(stepsLabel, createHBox({m_stepCountSpinBox, m_topLayersSpinBox, Stretch()}));
    form->addRow(QString(), createHBox({m_annotationsCheckBox, m_mlmCheckBox, Stretch()}));
    setContentLayout(this, form);
    setInitialFocus(this, m_baseModelEdit);

    for (QWidget *field : std::initializer_list<QWidget *>{m_baseModelEdit, m_documentFilesEdit, m_stepCountSpinBox,
                                                           m_topLayersSpinBox, m_annotationsCheckBox, m_mlmCheckBox}) {
        if (const QVariant value = QSettings().value(getEncoderSettingsKey(field)); value.isValid())
            field->metaObject()->userProperty().write(field, value);
    }
}

void EncoderForm::saveSettings() const
{
    for (const QWidget *field :
         std::initializer_list<QWidget *>{m_baseModelEdit, m_documentFilesEdit, m_stepCountSpinBox, m_topLayersSpinBox,
                                          m_annotationsCheckBox, m_mlmCheckBox})
        QSettings().setValue(getEncoderSettingsKey(field), field->metaObject()->userProperty().read(field));
}

void EncoderForm::setHasEncoder(bool hasEncoder)
{
    m_baseModelEdit->setPlaceholderText(hasEncoder ? tr("Empty: tune the model’s own encoder further")
                                                   : tr("A folder with config.json, vocab.txt and model.safetensors"));
}

EncoderTrainingRequest EncoderForm::getRequest() const
{
    EncoderTrainingRequest request{{}, splitPaths(m_documentFilesEdit->text()), m_annotationsCheckBox->isChecked()};
    request.options.baseModelPath = m_baseModelEdit->text().trimmed();
    request.options.stepCount = m_stepCountSpinBox->value();
    request.options.topLayerCount = m_topLayersSpinBox->value();
    request.options.samplerOptions.usesMlm = m_mlmCheckBox->isChecked();
    request.options.threadCount = QThread::idealThreadCount();
    return request;
}

} // namespace catscope
