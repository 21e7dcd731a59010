#include "ui/commands/settings_dialog.h"

#include "core/assertion/meta_annotator.h"
#include "core/project/annotators.h"
#include "core/project/concept_filter_input.h"
#include "core/study/work_files.h"
#include "ui/model_widgets/concept_text.h"
#include "ui/widgets/prompts.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QRegularExpression>

namespace catscope {
namespace {

QPlainTextEdit *createMultilineEdit(const QString &objectName, const QString &placeholder, const QString &text)
{
    auto *box = new QPlainTextEdit;
    box->setObjectName(objectName);
    box->setPlaceholderText(placeholder);
    box->setPlainText(text);
    box->setTabChangesFocus(true);
    box->setFixedHeight(box->fontMetrics().height() * 4);
    return box;
}

QStringList splitListItems(const QString &text)
{
    static const QRegularExpression separator("[,;\n\t]");
    QStringList items;
    for (const QString &item : text.split(separator))
        items.append(item.trimmed());
    items.removeAll(QString());
    items.removeDuplicates();
    return items;
}

QString formatMetaTasks(const QList<MetaTask> &tasks)
{
    QStringList lines;
    for (const MetaTask &task : tasks)
        lines.append(task.name + ": " + task.values.join(", "));
    return lines.join('\n');
}

} // namespace

SettingsDialog::SettingsDialog(Session &session, QWidget *parent)
    : QDialog(parent), m_session(session),
      m_name(createLineEdit(tr("Project name"), "projectName", session.project.getSettings().name)),
      m_user(createLineEdit(tr("Recorded with each decision"), "userName", session.project.getProject().getUser())),
      m_metaTasks(createMultilineEdit(
          "metaTasks", tr("One task a line, such as\nNegation: Affirmed, Negated\nExperiencer: Patient, Family, Other"),
          formatMetaTasks(session.project.getSettings().metaTasks))),
      m_relationLabels(createLineEdit(tr("Such as: causes, treats"), "relationLabels",
                                      session.project.getSettings().relationLabels.join(", "))),
      m_assertionRules(createMultilineEdit("assertionRules",
                                           tr("Rules that extend the built-in ones; see the manual under Assertions"),
                                           session.project.getSettings().assertionRules)),
      m_cuis(createMultilineEdit("filterCuis", tr("CUIs or concept names, with commas or line breaks between them"),
                                 session.project.getSettings().filter.cuis.join(", "))),
      m_types(new Table("filterTypes", tr("Types"), {{tr("Type")}})),
      m_filterLabel(createLabel(
          tr("The filter limits suggestions, search and training alike. With both parts empty, all concepts pass."),
          TextStyle::Muted, "filterExplanation")),
      m_checkedTypes(session.project.getSettings().filter.types),
      m_blindReviewCheckBox(new QCheckBox(tr("&Blind review: show no suggestions"))),
      m_onlineLearningCheckBox(new QCheckBox(tr("&Learn from each note as it is finished")))
{
    setWindowTitle(tr("Project settings"));
    m_blindReviewCheckBox->setObjectName("blind");
    m_blindReviewCheckBox->setChecked(session.project.getSettings().isBlind);
    m_onlineLearningCheckBox->setObjectName("learns");
    m_onlineLearningCheckBox->setChecked(session.project.getSettings().isOnlineLearningEnabled);
    m_onlineLearningCheckBox->setToolTip(
        tr("Each note makes a model version, unchecked. You can return to any earlier one under Train."));
    showTypes();

    auto *form = new QFormLayout;
    form->addRow(tr("&Name"), m_name);
    form->addRow(tr("&Your name"), m_user);
    form->addRow(tr("&Meta-annotations"), m_metaTasks);
    form->addRow(tr("&Relations"), m_relationLabels);
    form->addRow(tr("A&ssertion rules"), m_assertionRules);
    form->addRow(tr("Only these &concepts"), m_cuis);
    form->addRow(tr("And these &types"), m_types);
    form->addRow({}, m_filterLabel);
    form->addRow({}, m_blindReviewCheckBox);
    form->addRow({}, m_onlineLearningCheckBox);
    setContentLayout(this, createVBox({form, createDialogButtons(this, tr("Apply"))}), 16);
    setMinimumWidth(640);
    session.notifier.runReportingErrors([this] { disableStudyFields(); });
}

void SettingsDialog::disableStudyFields()
{
    const Project &project = m_session.project.getProject();
    const StudyDefinition definition = loadStudyDefinition(project);
    const bool isWorkFile = findOwnAssignment(project).has_value();
    if (isWorkFile || (definition.filtersProject && !definition.listCuis().isEmpty())) {
        m_cuis->setEnabled(false);
        m_types->setEnabled(false);
        m_filterLabel->setText(
            isWorkFile ? tr("This is a work file. The study sets the annotator, the filter and blind review.")
                       : tr("The concept sets are the filter. Change them in Study, step 1."));
    }
    for (QWidget *field : std::initializer_list<QWidget *>{m_user, m_blindReviewCheckBox, m_onlineLearningCheckBox})
        field->setDisabled(isWorkFile);
}

void SettingsDialog::showTypes()
{
    const ModelPtr model = m_session.model.getModel();
    QStringList ids;
    QStringList names;
    for (const TypeId type : model ? getTypesSortedByName(*model) : std::vector<TypeId>()) {
        ids.append(toQString(model->getTypes()[type].id));
        names.append(toQString(model->getTypes()[type].name));
    }
    ids += m_checkedTypes; // Also list checked types that are not in the model, so that they can be unchecked.
    ids.removeDuplicates();
    m_types->horizontalHeader()->hide();
    m_types->setMaxVisibleRows(4);
    m_types->setEmptyText(tr("The model has no types."));
    m_types->setRows(std::size_t(ids.size()), [this, ids, names](int row, int) {
        Cell cell(names.value(row, ids[row]));
        cell.isChecked = m_checkedTypes.contains(ids[row]);
        return cell;
    });
    connect(m_types, &Table::rowCheckStateChanged, this, [this, ids](int row, bool isChecked) {
        m_checkedTypes.removeAll(ids[row]);
        if (isChecked)
            m_checkedTypes.append(ids[row]);
    });
}

ProjectSettings SettingsDialog::parseSettings() const
{
    ProjectSettings settings = m_session.project.getSettings();
    settings.name = m_name->text().trimmed();
    settings.filter = {resolveFilterEntries(splitListItems(m_cuis->toPlainText()), settings.filter.cuis,
                                            m_session.model.getModel().get()),
                       m_checkedTypes};
    settings.assertionRules = m_assertionRules->toPlainText();
    withErrorContext(tr("Assertion rules"), [&] { return MetaAnnotator(nullptr, settings.assertionRules); });
    settings.isBlind = m_blindReviewCheckBox->isChecked();
    settings.isOnlineLearningEnabled = m_onlineLearningCheckBox->isChecked();
    // Imported labels may contain commas, so a field is parsed only if it was edited.
    if (m_relationLabels->text() != settings.relationLabels.join(", "))
        settings.relationLabels = splitListItems(m_relationLabels->text());
    if (m_metaTasks->toPlainText() == formatMetaTasks(settings.metaTasks))
        return settings;
    settings.metaTasks.clear();
    for (const QString &line : m_metaTasks->toPlainText().split('\n')) {
        const MetaTask task{line.section(':', 0, 0).trimmed(), splitListItems(line.section(':', 1))};
        if (line.trimmed().isEmpty())
            continue;
        if (task.name.isEmpty() || task.values.isEmpty())
            throw Error(tr("The task “%1” needs a name, a colon and its values, as in “Negation: Affirmed, Negated”.")
                            .arg(line.trimmed()));
        settings.metaTasks.append(task);
    }
    return settings;
}

bool SettingsDialog::applyAnnotatorName()
{
    const Project &project = m_session.project.getProject();
    const QString name = m_user->text().trimmed();
    if (name.isEmpty() || name == project.getUser())
        return true;
    bool isOtherPerson = std::ranges::count(loadAnnotators(project), name, &ProjectAnnotator::name) > 0;
    if (!isOtherPerson && hasReviewedAnything(project, project.loadActiveAnnotatorId())) {
        QMessageBox messageBox(QMessageBox::NoIcon, QCoreApplication::applicationName(),
                               tr("“%1” has made decisions in this project. Is “%2” another annotator, who reviews "
                                  "independently, or a new name for the same one?")
                                   .arg(project.getUser(), name),
                               QMessageBox::Cancel, this);
        messageBox.setTextFormat(Qt::PlainText);
        QPushButton *addButton = messageBox.addButton(tr("&Another annotator"), QMessageBox::AcceptRole);
        QPushButton *renameButton = messageBox.addButton(tr("&Rename"), QMessageBox::AcceptRole);
        addButton->setObjectName("addAnnotator");
        renameButton->setObjectName("renameAnnotator");
        messageBox.setDefaultButton(addButton);
        messageBox.exec();
        isOtherPerson = messageBox.clickedButton() == addButton;
        if (!isOtherPerson && messageBox.clickedButton() != renameButton)
            return false;
    }
    if (isOtherPerson)
        return m_session.project.applyEdit([&] { return selectAnnotator(project, name); });
    m_session.project.setUser(name);
    return true;
}

void SettingsDialog::accept()
{
    try {
        const ProjectSettings newSettings = parseSettings();
        if (!applyAnnotatorName())
            return;
        if (newSettings == m_session.project.getSettings() ||
            m_session.project.changeSettings(newSettings, tr("Changed the project’s settings")))
            QDialog::accept();
    } catch (const Error &error) {
        showError(this, error.getMessage());
    }
}

} // namespace catscope
