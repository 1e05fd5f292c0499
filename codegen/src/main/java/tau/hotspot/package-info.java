/**
 * Every workaround for HotSpot, the JVM's just-in-time compiler. None of these passes makes a
 * program do less work: each gives the code a shape that HotSpot compiles better.
 */
package tau.hotspot;
