<document>
  <sentences docid="written_fo13">
    <amr id="written_fo13.1" order="1" />
    <amr id="written_fo13.2" order="2" />
    <amr id="written_fo13.3" order="3" />
    <amr id="written_fo13.4" order="4" />
    <amr id="written_fo13.5" order="5" />
    <amr id="written_fo13.6" order="6" />
    <amr id="written_fo13.7" order="7" />
    <amr id="written_fo13.8" order="8" />
    <amr id="written_fo13.9" order="9" />
    <amr id="written_fo13.10" order="10" />
    <amr id="written_fo13.11" order="11" />
    <amr id="written_fo13.12" order="12" />
    <amr id="written_fo13.13" order="13" />
    <amr id="written_fo13.14" order="14" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fo13.1" variable="p" concept="pirate" />
        <implicitrole id="written_fo13.2" parentvariable="p" parentconcept="pay-01" argument="ARG2" />
        <mention id="written_fo13.3" variable="t2" concept="this" />
        <mention id="written_fo13.3" variable="g" concept="guy" />
        <implicitrole id="written_fo13.8" parentvariable="h" parentconcept="hold-01" argument="ARG0" />
        <mention id="written_fo13.9" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fo13.1" variable="s" concept="ship" />
        <implicitrole id="written_fo13.1" parentvariable="o2" parentconcept="own-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fo13.1" variable="c" concept="country" />
        <implicitrole id="written_fo13.12" parentvariable="g2" parentconcept="govern-01" argument="ARG1" />
        <mention id="written_fo13.14" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fo13.1" variable="p2" concept="person" />
        <mention id="written_fo13.2" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fo13.1" variable="r" concept="ransom" />
        <mention id="written_fo13.7" variable="r" concept="ransom-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fo13.2" variable="t" concept="this" />
        <mention id="written_fo13.10" variable="t2" concept="this" />
        <mention id="written_fo13.12" variable="i" concept="it" />
        <mention id="written_fo13.14" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fo13.3" variable="i" concept="i" />
        <mention id="written_fo13.7" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fo13.3" variable="t" concept="thing" />
        <mention id="written_fo13.4" variable="t4" concept="that" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fo13.3" variable="c2" concept="crew" />
        <mention id="written_fo13.6" variable="m" concept="man" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fo13.4" variable="i" concept="i" />
        <mention id="written_fo13.8" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fo13.5" variable="h" concept="have-03" />
        <implicitrole id="written_fo13.5" parentvariable="f" parentconcept="forbid-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fo13.12" variable="a" concept="and" />
        <mention id="written_fo13.13" variable="t2" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
