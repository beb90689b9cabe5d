<document>
  <sentences docid="written_ne06">
    <amr id="written_ne06.1" order="1" />
    <amr id="written_ne06.2" order="2" />
    <amr id="written_ne06.3" order="3" />
    <amr id="written_ne06.4" order="4" />
    <amr id="written_ne06.5" order="5" />
    <amr id="written_ne06.6" order="6" />
    <amr id="written_ne06.7" order="7" />
    <amr id="written_ne06.8" order="8" />
    <amr id="written_ne06.9" order="9" />
    <amr id="written_ne06.10" order="10" />
    <amr id="written_ne06.11" order="11" />
    <amr id="written_ne06.12" order="12" />
    <amr id="written_ne06.13" order="13" />
    <amr id="written_ne06.14" order="14" />
    <amr id="written_ne06.15" order="15" />
    <amr id="written_ne06.16" order="16" />
    <amr id="written_ne06.17" order="17" />
    <amr id="written_ne06.18" order="18" />
    <amr id="written_ne06.19" order="19" />
    <amr id="written_ne06.20" order="20" />
    <amr id="written_ne06.21" order="21" />
    <amr id="written_ne06.22" order="22" />
    <amr id="written_ne06.23" order="23" />
    <amr id="written_ne06.24" order="24" />
    <amr id="written_ne06.25" order="25" />
    <amr id="written_ne06.26" order="26" />
    <amr id="written_ne06.27" order="27" />
    <amr id="written_ne06.28" order="28" />
    <amr id="written_ne06.29" order="29" />
    <amr id="written_ne06.30" order="30" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ne06.1" variable="p" concept="patch-01" />
        <mention id="written_ne06.2" variable="j" concept="job" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ne06.1" variable="t2" concept="tube" />
        <mention id="written_ne06.3" variable="t" concept="tube" />
        <mention id="written_ne06.8" variable="t" concept="tube" />
        <mention id="written_ne06.10" variable="i" concept="it" />
        <mention id="written_ne06.11" variable="i" concept="it" />
        <mention id="written_ne06.23" variable="t2" concept="tube" />
        <implicitrole id="written_ne06.25" parentvariable="i" parentconcept="inflate-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ne06.1" variable="b" concept="bicycle" />
        <mention id="written_ne06.4" variable="b" concept="bike" />
        <implicitrole id="written_ne06.29" parentvariable="r2" parentconcept="ride-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ne06.2" variable="y" concept="you" />
        <implicitrole id="written_ne06.4" parentvariable="t" parentconcept="turn-01" argument="ARG0" />
        <implicitrole id="written_ne06.4" parentvariable="r" parentconcept="release-01" argument="ARG0" />
        <mention id="written_ne06.5" variable="y" concept="you" />
        <implicitrole id="written_ne06.6" parentvariable="w" parentconcept="work-01" argument="ARG0" />
        <implicitrole id="written_ne06.6" parentvariable="r" parentconcept="run-01" argument="ARG0" />
        <implicitrole id="written_ne06.8" parentvariable="r" parentconcept="reach-03" argument="ARG0" />
        <implicitrole id="written_ne06.8" parentvariable="p" parentconcept="pull-01" argument="ARG0" />
        <implicitrole id="written_ne06.10" parentvariable="p" parentconcept="pump-up-02" argument="ARG0" />
        <mention id="written_ne06.11" variable="y" concept="you" />
        <mention id="written_ne06.12" variable="y" concept="you" />
        <mention id="written_ne06.12" variable="y2" concept="you" />
        <implicitrole id="written_ne06.13" parentvariable="f" parentconcept="find-out-03" argument="ARG0" />
        <mention id="written_ne06.14" variable="y" concept="you" />
        <mention id="written_ne06.15" variable="y" concept="you" />
        <mention id="written_ne06.18" variable="y" concept="you" />
        <mention id="written_ne06.19" variable="y" concept="you" />
        <mention id="written_ne06.20" variable="y" concept="you" />
        <mention id="written_ne06.22" variable="y" concept="you" />
        <mention id="written_ne06.23" variable="y" concept="you" />
        <implicitrole id="written_ne06.25" parentvariable="i" parentconcept="inflate-01" argument="ARG0" />
        <implicitrole id="written_ne06.25" parentvariable="r" parentconcept="reinstall-01" argument="ARG0" />
        <mention id="written_ne06.27" variable="y" concept="you" />
        <mention id="written_ne06.29" variable="y" concept="you" />
        <mention id="written_ne06.29" variable="y2" concept="you" />
        <mention id="written_ne06.30" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-4">
        <implicitrole id="written_ne06.3" parentvariable="r" parentconcept="remove-01" argument="ARG2" />
        <mention id="written_ne06.6" variable="t2" concept="tire" />
        <mention id="written_ne06.14" variable="t" concept="tire" />
        <mention id="written_ne06.23" variable="t3" concept="tire" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ne06.4" variable="b2" concept="brake" />
        <mention id="written_ne06.29" variable="b" concept="brake" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ne06.5" variable="w" concept="wheel" />
        <mention id="written_ne06.25" variable="w" concept="wheel" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ne06.6" variable="r2" concept="rim" />
        <mention id="written_ne06.23" variable="r2" concept="rim" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_ne06.9" variable="h" concept="hole" />
        <mention id="written_ne06.12" variable="p2" concept="puncture" />
        <implicitrole id="written_ne06.12" parentvariable="l" parentconcept="lose-02" argument="ARG1" />
        <mention id="written_ne06.13" variable="i" concept="it" />
        <mention id="written_ne06.22" variable="h" concept="hole" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_ne06.13" variable="t" concept="thing" />
        <mention id="written_ne06.14" variable="o" concept="or" />
        <mention id="written_ne06.15" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_ne06.14" variable="i" concept="inside" />
        <mention id="written_ne06.15" variable="i" concept="inside" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_ne06.17" variable="p" concept="patch" />
        <mention id="written_ne06.18" variable="p" concept="patch" />
        <mention id="written_ne06.19" variable="p" concept="patch" />
        <mention id="written_ne06.22" variable="p2" concept="patch" />
        <implicitrole id="written_ne06.22" parentvariable="p3" parentconcept="press-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_ne06.18" variable="k" concept="kit" />
        <mention id="written_ne06.27" variable="k" concept="kit" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_ne06.18" variable="g" concept="glue" />
        <mention id="written_ne06.19" variable="g" concept="glue" />
        <mention id="written_ne06.20" variable="c" concept="cement" />
        <mention id="written_ne06.21" variable="s2" concept="stuff" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_ne06.20" variable="w" concept="wait-01" />
        <mention id="written_ne06.21" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_ne06.29" variable="c" concept="connect-01" />
        <implicitrole id="written_ne06.30" parentvariable="f" parentconcept="forget-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
