// SPDX-License-Identifier: MIT
#pragma once

#include <QLibrary>

namespace parlour::platform {

/// A C library that is loaded when it is first wanted, because linking it would slow every start.
/// Derive from it, with a member for each function.
class LoadedLibrary
{
public:
    LoadedLibrary(const QString& name, int version) : m_library(name, version) {}

    /// False if the library or one of its functions is missing.
    bool isWhole() const { return m_isWhole; }

protected:
    template <class Function>
    Function* find(const char* name)
    {
        const QFunctionPointer address = m_library.resolve(name);
        m_isWhole &= address != nullptr;
        return reinterpret_cast<Function*>(address);
    }

private:
    QLibrary m_library;
    bool m_isWhole = true;
};

} // namespace parlour::platform

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are parts of names
/// Declares the member `name`, which points to the library's function of that name with its prefix.
#define PARLOUR_LOADED_FUNCTION(prefix, name)                                                      \
    decltype(&prefix##name) name = find<decltype(prefix##name)>(#prefix #name)
// NOLINTEND(bugprone-macro-parentheses)
