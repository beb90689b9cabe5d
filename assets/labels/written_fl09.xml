<document>
  <sentences docid="written_fl09">
    <amr id="written_fl09.1" order="1" />
    <amr id="written_fl09.2" order="2" />
    <amr id="written_fl09.3" order="3" />
    <amr id="written_fl09.4" order="4" />
    <amr id="written_fl09.5" order="5" />
    <amr id="written_fl09.6" order="6" />
    <amr id="written_fl09.7" order="7" />
    <amr id="written_fl09.8" order="8" />
    <amr id="written_fl09.9" order="9" />
    <amr id="written_fl09.10" order="10" />
    <amr id="written_fl09.11" order="11" />
    <amr id="written_fl09.12" order="12" />
    <amr id="written_fl09.13" order="13" />
    <amr id="written_fl09.14" order="14" />
    <amr id="written_fl09.15" order="15" />
    <amr id="written_fl09.16" order="16" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fl09.1" variable="p" concept="power-01" />
        <mention id="written_fl09.4" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fl09.2" variable="w" concept="we" />
        <mention id="written_fl09.3" variable="w" concept="we" />
        <mention id="written_fl09.8" variable="w" concept="we" />
        <mention id="written_fl09.11" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fl09.2" variable="i" concept="i" />
        <implicitrole id="written_fl09.4" parentvariable="r" parentconcept="report-01" argument="ARG0" />
        <mention id="written_fl09.5" variable="y" concept="you" />
        <mention id="written_fl09.7" variable="y" concept="you" />
        <mention id="written_fl09.12" variable="i" concept="i" />
        <mention id="written_fl09.13" variable="y" concept="you" />
        <implicitrole id="written_fl09.15" parentvariable="f" parentconcept="find-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fl09.2" variable="s" concept="street" />
        <mention id="written_fl09.2" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fl09.3" variable="m" concept="map" />
        <mention id="written_fl09.4" variable="m" concept="map" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fl09.3" variable="u" concept="utility" />
        <implicitrole id="written_fl09.4" parentvariable="r" parentconcept="report-01" argument="ARG2" />
        <implicitrole id="written_fl09.7" parentvariable="h" parentconcept="hook-up-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fl09.5" variable="w" concept="wire" />
        <mention id="written_fl09.6" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fl09.6" variable="p2" concept="pipe" />
        <mention id="written_fl09.7" variable="p2" concept="part" />
        <implicitrole id="written_fl09.15" parentvariable="r2" parentconcept="repair-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fl09.6" variable="p" concept="pull-01" />
        <mention id="written_fl09.7" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fl09.7" variable="a" concept="and" />
        <mention id="written_fl09.8" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fl09.8" variable="y" concept="you" />
        <mention id="written_fl09.9" variable="i" concept="i" />
        <mention id="written_fl09.10" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fl09.11" variable="c2" concept="crew" />
        <mention id="written_fl09.12" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fl09.13" variable="g" concept="generator" />
        <mention id="written_fl09.14" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_fl09.15" variable="m" concept="monetary-quantity" />
        <mention id="written_fl09.15" variable="t2" concept="that" />
        <mention id="written_fl09.16" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
