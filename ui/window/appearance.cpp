#include "ui/window/appearance.h"

#include "core/application/application.h"
#include "core/base/error.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/prompts.h"
#include "ui/widgets/theme.h"

#include <QActionGroup>
#include <QApplication>
#include <QMenu>
#include <QSettings>

namespace catscope {
namespace {

/// Adds one checkable action per (text, value) pair in `choices`. The action whose value is stored under `key` is
/// checked, or else the first.
void addExclusiveSettingActions(QMenu *menu, const QString &key, const QList<std::pair<QString, QString>> &choices,
                                const std::function<void()> &onChanged)
{
    auto *group = new QActionGroup(menu);
    const QString storedValue = QSettings().value(key).toString();
    for (const auto &choice : choices) {
        const auto storeValue = [key, value = choice.second, onChanged] {
            QSettings().setValue(key, value);
            onChanged();
        };
        QAction *action = group->addAction(createAction(menu, key + choice.second, choice.first, {}, storeValue));
        action->setCheckable(true);
        action->setChecked(choice.second == storedValue || !group->checkedAction());
    }
    menu->addActions(group->actions());
}

} // namespace

void applyAppearance()
{
    const QString language = QSettings().value("language").toString();
    setLanguage(language.isEmpty() ? QLocale::system() : QLocale(language));
    theme::applyTheme(theme::getSavedMode(), std::clamp(QSettings().value("textSize", 100).toInt(), 100, 200) / 100.0);
}

void addAppearanceActions(QMenu *menu, QWidget *window, const std::function<void()> &restart)
{
    addExclusiveSettingActions(
        menu, "theme", {{Tr::tr("&System Theme"), "0"}, {Tr::tr("&Light Theme"), "1"}, {Tr::tr("&Dark Theme"), "2"}},
        [] { theme::applyTheme(theme::getSavedMode()); });
    menu->addSeparator();
    const auto promptForRestart = [window, restart] {
        if (askForConfirmation(
                window, Tr::tr("This takes effect when Catscope next starts. A project opens again where you were."),
                Tr::tr("Restart now")))
            restart();
    };
    QList<std::pair<QString, QString>> sizes;
    for (const int percent : {100, 115, 130, 150, 200})
        sizes.append({Tr::tr("%1%").arg(percent), QString::number(percent)});
    addExclusiveSettingActions(menu->addMenu(Tr::tr("&Text Size")), "textSize", sizes, promptForRestart);
    // Each language is named in that language, for users who cannot read the current one.
    addExclusiveSettingActions(menu->addMenu(Tr::tr("L&anguage")), "language",
                               {{Tr::tr("As the System"), ""},
                                {"English", "en"},
                                {u"Deutsch (von einem Sprachmodell übersetzt)"_s, "de"},
                                {"Nederlands (vertaald door een taalmodel)", "nl"}},
                               promptForRestart);
}

} // namespace catscope
