// SPDX-License-Identifier: MIT
#pragma once

#include "model/dominoes/setup.h"
#include "views/common/table_kind.h"

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace parlour::dominoes {

class DominoesSetupDialog : public SetupDialog
{
    Q_OBJECT

public:
    DominoesSetupDialog(const Record& last, QWidget* parent);

    Record setup() const override;
    Mode mode() const override;

private:
    /// In the order of the list.
    enum class Preset { OneHuman, Partners, EachAlone };

    Preset preset() const;

    Record m_last;
    QComboBox* m_presets;
    QLineEdit* m_firstName;
    QLineEdit* m_secondName;
    QCheckBox* m_demonstration;
};

} // namespace parlour::dominoes
