<document>
  <sentences docid="written_fl14">
    <amr id="written_fl14.1" order="1" />
    <amr id="written_fl14.2" order="2" />
    <amr id="written_fl14.3" order="3" />
    <amr id="written_fl14.4" order="4" />
    <amr id="written_fl14.5" order="5" />
    <amr id="written_fl14.6" order="6" />
    <amr id="written_fl14.7" order="7" />
    <amr id="written_fl14.8" order="8" />
    <amr id="written_fl14.9" order="9" />
    <amr id="written_fl14.10" order="10" />
    <amr id="written_fl14.11" order="11" />
    <amr id="written_fl14.12" order="12" />
    <amr id="written_fl14.13" order="13" />
    <amr id="written_fl14.14" order="14" />
    <amr id="written_fl14.15" order="15" />
    <amr id="written_fl14.16" order="16" />
    <amr id="written_fl14.17" order="17" />
    <amr id="written_fl14.18" order="18" />
    <amr id="written_fl14.19" order="19" />
    <amr id="written_fl14.20" order="20" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fl14.1" variable="g" concept="government-organization" />
        <mention id="written_fl14.6" variable="t" concept="they" />
        <mention id="written_fl14.10" variable="t" concept="they" />
        <implicitrole id="written_fl14.10" parentvariable="d2" parentconcept="discharge-01" argument="ARG0" />
        <mention id="written_fl14.11" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fl14.1" variable="i" concept="i" />
        <mention id="written_fl14.7" variable="i" concept="i" />
        <mention id="written_fl14.11" variable="y" concept="you" />
        <mention id="written_fl14.11" variable="y2" concept="you" />
        <mention id="written_fl14.12" variable="y2" concept="you" />
        <mention id="written_fl14.13" variable="y" concept="you" />
        <implicitrole id="written_fl14.14" parentvariable="p" parentconcept="phone-01" argument="ARG1" />
        <mention id="written_fl14.16" variable="y" concept="you" />
        <mention id="written_fl14.20" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fl14.1" variable="p" concept="person" />
        <mention id="written_fl14.2" variable="h" concept="he" />
        <mention id="written_fl14.3" variable="h" concept="he" />
        <mention id="written_fl14.4" variable="h" concept="he" />
        <mention id="written_fl14.10" variable="h" concept="he" />
        <mention id="written_fl14.17" variable="h" concept="he" />
        <mention id="written_fl14.18" variable="h" concept="he" />
        <mention id="written_fl14.20" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fl14.6" variable="t2" concept="thing" />
        <mention id="written_fl14.7" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fl14.7" variable="a2" concept="abnormal" />
        <mention id="written_fl14.8" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fl14.8" variable="d" concept="doctor" />
        <mention id="written_fl14.17" variable="g" concept="guy" />
        <mention id="written_fl14.19" variable="m" concept="man" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fl14.9" variable="w" concept="work-01" />
        <mention id="written_fl14.10" variable="i" concept="it" />
        <implicitrole id="written_fl14.12" parentvariable="r" parentconcept="result-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fl14.14" variable="w" concept="woman" />
        <mention id="written_fl14.15" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fl14.17" variable="s" concept="sue-02" />
        <mention id="written_fl14.19" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
