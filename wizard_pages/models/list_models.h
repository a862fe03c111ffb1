#pragma once

#include "models/table_model.h"

// The read-only tables. Each follows one part of the controller.

namespace gpuwiz
{

class BuildSession;
class MachineScan;
class WizardController;

// A row's key is its kind and path.
class ToolModel : public TableModel
{
public:
    ToolModel(const MachineScan &machineScan, QObject *parent);
};

// A row's key is its recipe's id.
class LibraryModel : public TableModel
{
public:
    LibraryModel(const MachineScan &machineScan, QObject *parent);
};

class StepModel : public TableModel
{
public:
    StepModel(const BuildSession &session, QObject *parent);
};

class RecentBuildModel : public TableModel
{
public:
    RecentBuildModel(const WizardController &controller, QObject *parent);
};

} // namespace gpuwiz
