package org.lanescope.dsf.ui;

import java.util.List;
import org.eclipse.cdt.debug.core.model.IReverseResumeHandler;
import org.eclipse.cdt.debug.core.model.IReverseStepIntoHandler;
import org.eclipse.cdt.debug.core.model.IReverseStepOverHandler;
import org.eclipse.cdt.debug.core.model.IReverseToggleHandler;
import org.eclipse.cdt.debug.core.model.IUncallHandler;
import org.eclipse.core.runtime.IAdapterFactory;
import org.eclipse.debug.core.commands.IResumeHandler;
import org.eclipse.debug.core.commands.IStepIntoHandler;
import org.eclipse.debug.core.commands.IStepOverHandler;
import org.eclipse.debug.core.commands.IStepReturnHandler;
import org.eclipse.debug.core.commands.ISuspendHandler;
import org.eclipse.debug.internal.ui.viewers.model.provisional.IElementContentProvider;
import org.eclipse.debug.internal.ui.viewers.model.provisional.IModelProxyFactory;
import org.eclipse.debug.ui.contexts.ISuspendTrigger;
import org.jspecify.annotations.Nullable;
import org.lanescope.dsf.launch.GpuLaunch;

/** Gives a debug launch its UI, the first time that anyone asks it for a part. */
public final class LaunchAdapterFactory implements IAdapterFactory {
  private static final List<Class<?>> TYPES =
      List.of(
          IElementContentProvider.class,
          IModelProxyFactory.class,
          ISuspendTrigger.class,
          IResumeHandler.class,
          ISuspendHandler.class,
          IStepIntoHandler.class,
          IStepOverHandler.class,
          IStepReturnHandler.class,
          IReverseToggleHandler.class,
          IReverseResumeHandler.class,
          IReverseStepIntoHandler.class,
          IReverseStepOverHandler.class,
          IUncallHandler.class);

  @Override
  public <T> @Nullable T getAdapter(Object adaptable, Class<T> type) {
    return adaptable instanceof GpuLaunch launch
        ? type.cast(SessionAdapters.of(launch.model()).getModelAdapter(type))
        : null;
  }

  @Override
  public Class<?>[] getAdapterList() {
    return TYPES.toArray(Class<?>[]::new);
  }
}
