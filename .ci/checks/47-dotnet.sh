# The NuGet package on .NET, and the Unity package, outside the checkout.
make test-dotnet
