import java.nio.file.Path;
import java.util.List;
import org.eclipse.emf.codegen.ecore.generator.Generator;
import org.eclipse.emf.codegen.ecore.generator.GeneratorAdapterFactory;
import org.eclipse.emf.codegen.ecore.genmodel.GenJDKLevel;
import org.eclipse.emf.codegen.ecore.genmodel.GenModel;
import org.eclipse.emf.codegen.ecore.genmodel.GenModelFactory;
import org.eclipse.emf.codegen.ecore.genmodel.GenModelPackage;
import org.eclipse.emf.codegen.ecore.genmodel.GenPackage;
import org.eclipse.emf.codegen.ecore.genmodel.GenRuntimeVersion;
import org.eclipse.emf.codegen.ecore.genmodel.generator.GenBaseGeneratorAdapter;
import org.eclipse.emf.codegen.ecore.genmodel.generator.GenModelGeneratorAdapterFactory;
import org.eclipse.emf.common.util.BasicMonitor;
import org.eclipse.emf.common.util.Diagnostic;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.EPackage;
import org.eclipse.emf.ecore.plugin.EcorePlugin;
import org.eclipse.emf.ecore.resource.ResourceSet;
import org.eclipse.emf.ecore.resource.impl.ResourceSetImpl;
import org.eclipse.emf.ecore.xmi.impl.EcoreResourceFactoryImpl;

/** Runs EMF's generator without Eclipse. The arguments are the Ecore file and the output folder. */
final class GenerateModel {
  private GenerateModel() {}

  public static void main(String[] arguments) {
    EcorePlugin.getPlatformResourceMap()
        .put("out", URI.createFileURI(Path.of(arguments[1]).toAbsolutePath() + "/"));
    ResourceSet resources = new ResourceSetImpl();
    resources
        .getResourceFactoryRegistry()
        .getExtensionToFactoryMap()
        .put("*", new EcoreResourceFactoryImpl());
    EPackage model =
        (EPackage)
            resources.getResource(URI.createFileURI(arguments[0]), true).getContents().getFirst();
    GenModel settings = GenModelFactory.eINSTANCE.createGenModel();
    resources.createResource(URI.createURI("snapshot.genmodel")).getContents().add(settings);
    configure(settings, model);

    GeneratorAdapterFactory.Descriptor.Registry.INSTANCE.addDescriptor(
        GenModelPackage.eNS_URI, GenModelGeneratorAdapterFactory.DESCRIPTOR);
    Generator generator = new Generator();
    generator.setInput(settings);
    Diagnostic result =
        generator.generate(
            settings, GenBaseGeneratorAdapter.MODEL_PROJECT_TYPE, new BasicMonitor());
    if (result.getSeverity() >= Diagnostic.ERROR) {
      throw new IllegalStateException(result.toString());
    }
  }

  private static void configure(GenModel settings, EPackage model) {
    settings.initialize(List.of(model));
    settings.setModelName("Snapshot");
    settings.setModelDirectory("/out/src-gen");
    settings.setComplianceLevel(GenJDKLevel.JDK170_LITERAL);
    settings.setRuntimeVersion(GenRuntimeVersion.EMF230);
    settings.setRootExtendsClass("org.eclipse.emf.ecore.impl.MinimalEObjectImpl$Container");
    settings.setSuppressNotification(true);
    settings.setCanGenerate(true);
    GenPackage generated = settings.getGenPackages().getFirst();
    generated.setBasePackage("org.lanescope.snapshot");
    generated.setPrefix("Snapshot");
    generated.setAdapterFactory(false);
  }
}
