// SPDX-License-Identifier: MIT
#include "views/table/game_ui.h"

namespace parlour {

QList<GameUi::Option> GameUi::allOptions() const
{
    QList<Option> all = options();
    if (Tutor::canTutor(kind())) {
        all.append({Tutor::settingFor(kind()), tr("Tutor Stops Big Mista&kes (Counts as Help)"),
                    tr("A tutor stops me before a big mistake. This counts as help.")});
    }
    return all;
}

QString GameUi::scorePhrase(const QString& /*category*/, int score) const
{
    return tr("%Ln point(s)", nullptr, score);
}

} // namespace parlour
