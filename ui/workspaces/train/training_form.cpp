#include "ui/workspaces/train/training_form.h"

#include "core/linking/linker_registry.h"
#include "ui/model_widgets/concept_text.h"
#include "ui/widgets/focus.h"
#include "ui/widgets/prompts.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QSpinBox>

namespace catscope {

TrainingForm::TrainingForm()
    : m_source(createComboBox(tr("Learn from"), "trainingSource",
                              {tr("This project’s decisions"), tr("An annotation file"),
                               tr("This project’s notes (self-supervised)"), tr("A file of notes (self-supervised)")})),
      m_validationMethod(createComboBox(tr("Check on"), "trainingCheck",
                                        {tr("A held-out fifth of the notes"), tr("Five folds, each in turn")}))
{
    auto *form = new QFormLayout;
    form->addRow(tr("&Learn from"), m_source);
    addPathRow(form, tr("File"), m_path,
               [this] { return askForFile(this, tr("Choose what to train on"), getDocumentFileFilter()); });
    form->addRow(tr("&Check on"), m_validationMethod);
    m_linker = createComboBox(tr("Linker"), "trainedLinker", getLinkerLabels());
    form->addRow(tr("L&inker"), m_linker);
    setContentLayout(
        this, createVBox({form, new CollapsibleSection(tr("Options"), "trainingOptions", createOptionsPanel())}));
    setInitialFocus(this, m_source);

    const auto updateApplicableFields = [this, form] {
        const auto source = TrainingRequest::Source(m_source->currentIndex());
        const bool isSupervised = source <= TrainingRequest::AnnotationFile;
        form->setRowVisible(1, source == TrainingRequest::AnnotationFile || source == TrainingRequest::DocumentFile);
        form->setRowVisible(2, isSupervised);
        for (QWidget *option : std::initializer_list<QWidget *>{m_epochs, m_resetsCounts, m_devaluesOthers,
                                                                m_trainsOnFalsePositives, m_repeatsLearnedDecisions})
            option->setEnabled(isSupervised);
    };
    connect(m_source, &QComboBox::currentIndexChanged, this, updateApplicableFields);
    updateApplicableFields();
}

QWidget *TrainingForm::createOptionsPanel()
{
    auto *form = new QFormLayout;
    const auto addSpinBox = [form](const QString &text, const QString &name, int minValue, int maxValue) {
        auto *box = new QSpinBox;
        box->setObjectName(name);
        box->setRange(minValue, maxValue);
        form->addRow(text, box);
        return box;
    };
    const auto addCheckBox = [form](const QString &text, const QString &name, const QString &toolTipText) {
        auto *box = new QCheckBox(text);
        box->setObjectName(name);
        box->setToolTip(formatPlainToolTip(toolTipText));
        form->addRow(box);
        return box;
    };
    m_epochs = addSpinBox(tr("Epochs"), "epochs", 1, 1000);
    m_seed = addSpinBox(tr("Seed"), "seed", 0, std::numeric_limits<int>::max());
    m_usesFilters = addCheckBox(tr("Keep to the concept filters"), "usesFilters",
                                tr("Those of the pack, the project and the file."));
    m_usesFilters->setChecked(true);
    m_resetsCounts =
        addCheckBox(tr("Reset counts"), "resetsCounts",
                    tr("Sets the count of each annotated concept to 100, so that well-trained ones can still move."));
    m_devaluesOthers = addCheckBox(tr("Penalize competing concepts"), "devaluesOthers",
                                   tr("A right link also counts against the other concepts of its name."));
    m_trainsOnFalsePositives =
        addCheckBox(tr("Train from false positives"), "falsePositives",
                    tr("A link at a span that nobody marked counts as wrong. Only in finished notes."));
    m_repeatsLearnedDecisions = addCheckBox(tr("Repeat decisions already learned"), "repeatsLearned",
                                            tr("Otherwise no decision is counted twice."));
    m_allowsNewConcepts = addCheckBox(tr("Allow mostly new concepts"), "allowsNewConcepts",
                                      tr("Otherwise a file is refused if the model lacks most of its concepts."));
    m_includesTrainingDocuments =
        addCheckBox(tr("Evaluate on training notes too"), "includesTrainingDocuments",
                    tr("Otherwise Evaluate leaves out the notes that the model was trained on."));
    return createPanel(form);
}

TrainingRequest TrainingForm::getRequest() const
{
    constexpr int foldCount = 5;
    return {TrainingRequest::Train,
            TrainingRequest::Source(m_source->currentIndex()),
            m_path->text(),
            {m_epochs->value(), quint64(m_seed->value()), m_resetsCounts->isChecked(), m_devaluesOthers->isChecked(),
             m_trainsOnFalsePositives->isChecked(), m_usesFilters->isChecked(), m_repeatsLearnedDecisions->isChecked(),
             std::nullopt},
            m_validationMethod->currentIndex() == 0 ? 1 : foldCount,
            getLinkers()[std::size_t(m_linker->currentIndex())].id,
            m_includesTrainingDocuments->isChecked() ? TrainingDocumentPolicy::Include
                                                     : TrainingDocumentPolicy::Exclude,
            m_allowsNewConcepts->isChecked() ? UnknownIdPolicy::Allow : UnknownIdPolicy::RejectMajority};
}

} // namespace catscope
