#include "job/plan/plan.h"

#include "core/error.h"
#include "core/path.h"
#include "job/plan/budget.h"
#include "job/plan/outputs.h"
#include "job/plan/overlays.h"
#include "job/plan/record_paths.h"
#include "job/plan/resume.h"
#include "job/plan/unread_keys.h"
#include "platform/interrupt.h"
#include "world/pictures.h"

namespace sward {
namespace {

void checkPanels(const Clip& clip, InputFiles& inputs) {
  throwIfInterrupted();
  const std::vector<Panel> panels = panelsOf(clip);
  Overlays(clip, panels).check();
  for (const Panel& panel : panels) inputs.picturesOf(panel.scene);
}

}  // namespace

Plan planJob(std::vector<Clip> clips, const Request& request, const PlanOptions& options, InputFiles& inputs) {
  Plan plan;
  planOutputs(clips, request);

  FileLedger ledger;
  for (const std::string& path : inputs.paths()) ledger.read(pathFromUtf8(path));
  claimRecords(ledger, request, options.shard);
  for (const Clip& clip : clips) ledger.writeOutputs(clip);
  ledger.check();

  for (const Clip& clip : clips) checkPanels(clip, inputs);
  try {
    plan.limits = limitsFor(clips, options.threads, inputs.keptBytes());
  } catch (const InputError& tooLarge) {
    // A job may be planned on a smaller machine than those that will run it.
    if (!request.dryRun) throw;
    plan.notes.emplace_back(tooLarge.what());
  }
  checkOutputs(clips, plan.notes);
  refuseUnreadKeys(clips);

  keepShard(clips, options.shard.value_or(Shard()));
  dropEmptyOutputs(clips);
  for (const Clip& clip : clips) plan.clips.push_back({.share = clip.outputs, .leftovers = ledger.leftoversOf(clip)});
  if (request.resume) {
    for (std::string& line : skipFinished(clips, options.resumedMaker)) plan.notes.push_back(std::move(line));
    dropEmptyOutputs(clips);
  }
  for (size_t index = 0; index < clips.size(); ++index) plan.clips[index].clip = std::move(clips[index]);
  return plan;
}

}  // namespace sward
