<document>
  <sentences docid="written_nb16">
    <amr id="written_nb16.1" order="1" />
    <amr id="written_nb16.2" order="2" />
    <amr id="written_nb16.3" order="3" />
    <amr id="written_nb16.4" order="4" />
    <amr id="written_nb16.5" order="5" />
    <amr id="written_nb16.6" order="6" />
    <amr id="written_nb16.7" order="7" />
    <amr id="written_nb16.8" order="8" />
    <amr id="written_nb16.9" order="9" />
    <amr id="written_nb16.10" order="10" />
    <amr id="written_nb16.11" order="11" />
    <amr id="written_nb16.12" order="12" />
    <amr id="written_nb16.13" order="13" />
    <amr id="written_nb16.14" order="14" />
    <amr id="written_nb16.15" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nb16.1" variable="g" concept="government-organization" />
        <mention id="written_nb16.2" variable="i" concept="it" />
        <implicitrole id="written_nb16.5" parentvariable="r" parentconcept="report-01" argument="ARG2" />
        <mention id="written_nb16.7" variable="w" concept="watchdog" />
        <implicitrole id="written_nb16.10" parentvariable="f" parentconcept="find-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nb16.1" variable="c" concept="company" />
        <mention id="written_nb16.2" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nb16.1" variable="f2" concept="fix-02" />
        <mention id="written_nb16.4" variable="c2" concept="cartel" />
        <mention id="written_nb16.5" variable="a" concept="arrange-01" />
        <mention id="written_nb16.9" variable="c" concept="conspiracy" />
        <implicitrole id="written_nb16.9" parentvariable="i" parentconcept="investigate-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nb16.1" variable="t2" concept="thing" />
        <mention id="written_nb16.6" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nb16.2" variable="p" concept="person" />
        <mention id="written_nb16.3" variable="m" concept="man" />
        <implicitrole id="written_nb16.3" parentvariable="c" parentconcept="call-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nb16.4" variable="p" concept="penalty" />
        <mention id="written_nb16.10" variable="f2" concept="fine-03" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nb16.4" variable="c" concept="company" />
        <mention id="written_nb16.10" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nb16.5" variable="p" concept="person" />
        <mention id="written_nb16.6" variable="i" concept="it" />
        <mention id="written_nb16.13" variable="c2" concept="company" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nb16.5" variable="r" concept="report-01" />
        <mention id="written_nb16.13" variable="c3" concept="confess-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nb16.6" variable="p" concept="person" />
        <mention id="written_nb16.7" variable="s" concept="she" />
        <mention id="written_nb16.8" variable="s2" concept="she" />
        <implicitrole id="written_nb16.8" parentvariable="d" parentconcept="decide-01" argument="ARG0" />
        <mention id="written_nb16.14" variable="p" concept="person" />
        <mention id="written_nb16.15" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nb16.6" variable="n3" concept="notebook" />
        <mention id="written_nb16.7" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nb16.6" variable="p3" concept="person" />
        <mention id="written_nb16.15" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nb16.7" variable="h" concept="hand-01" />
        <mention id="written_nb16.8" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nb16.12" variable="g" concept="group" />
        <mention id="written_nb16.13" variable="i" concept="it" />
        <mention id="written_nb16.13" variable="w" concept="we" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
