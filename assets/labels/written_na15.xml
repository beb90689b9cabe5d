<document>
  <sentences docid="written_na15">
    <amr id="written_na15.1" order="1" />
    <amr id="written_na15.2" order="2" />
    <amr id="written_na15.3" order="3" />
    <amr id="written_na15.4" order="4" />
    <amr id="written_na15.5" order="5" />
    <amr id="written_na15.6" order="6" />
    <amr id="written_na15.7" order="7" />
    <amr id="written_na15.8" order="8" />
    <amr id="written_na15.9" order="9" />
    <amr id="written_na15.10" order="10" />
    <amr id="written_na15.11" order="11" />
    <amr id="written_na15.12" order="12" />
    <amr id="written_na15.13" order="13" />
    <amr id="written_na15.14" order="14" />
    <amr id="written_na15.15" order="15" />
    <amr id="written_na15.16" order="16" />
    <amr id="written_na15.17" order="17" />
    <amr id="written_na15.18" order="18" />
    <amr id="written_na15.19" order="19" />
    <amr id="written_na15.20" order="20" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_na15.1" variable="y" concept="you" />
        <implicitrole id="written_na15.2" parentvariable="g" parentconcept="grab-01" argument="ARG0" />
        <mention id="written_na15.3" variable="y" concept="you" />
        <implicitrole id="written_na15.5" parentvariable="w" parentconcept="work-01" argument="ARG0" />
        <mention id="written_na15.6" variable="y" concept="you" />
        <mention id="written_na15.7" variable="y" concept="you" />
        <mention id="written_na15.8" variable="y" concept="you" />
        <mention id="written_na15.9" variable="y" concept="you" />
        <mention id="written_na15.10" variable="y" concept="you" />
        <mention id="written_na15.11" variable="y" concept="you" />
        <mention id="written_na15.12" variable="y" concept="you" />
        <implicitrole id="written_na15.13" parentvariable="w" parentconcept="weigh-01" argument="ARG0" />
        <mention id="written_na15.14" variable="y" concept="you" />
        <mention id="written_na15.14" variable="y2" concept="you" />
        <implicitrole id="written_na15.16" parentvariable="u" parentconcept="use-01" argument="ARG0" />
        <mention id="written_na15.18" variable="y" concept="you" />
        <mention id="written_na15.19" variable="y" concept="you" />
        <mention id="written_na15.19" variable="y2" concept="you" />
        <mention id="written_na15.20" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_na15.1" variable="w" concept="wine" />
        <implicitrole id="written_na15.2" parentvariable="s" parentconcept="spill-01" argument="ARG1" />
        <mention id="written_na15.4" variable="w" concept="wine" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_na15.1" variable="c" concept="carpet" />
        <mention id="written_na15.18" variable="r" concept="rug" />
        <mention id="written_na15.19" variable="i" concept="it" />
        <implicitrole id="written_na15.20" parentvariable="d" parentconcept="damage-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_na15.2" variable="s" concept="spill-01" />
        <implicitrole id="written_na15.3" parentvariable="r" parentconcept="rub-01" argument="ARG1" />
        <mention id="written_na15.5" variable="s" concept="stain" />
        <implicitrole id="written_na15.6" parentvariable="p" parentconcept="pour-01" argument="ARG3" />
        <mention id="written_na15.11" variable="m" concept="mark" />
        <implicitrole id="written_na15.12" parentvariable="r" parentconcept="rinse-01" argument="ARG2" />
        <mention id="written_na15.13" variable="s" concept="spot" />
        <mention id="written_na15.20" variable="d" concept="damage-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_na15.7" variable="p" concept="person" />
        <mention id="written_na15.8" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_na15.7" variable="s" concept="suggest-01" />
        <mention id="written_na15.8" variable="s" concept="suggest-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_na15.7" variable="s2" concept="salt" />
        <mention id="written_na15.8" variable="t3" concept="thing" />
      </identchain>
      <identchain relationid="rel-7">
        <implicitrole id="written_na15.9" parentvariable="m" parentconcept="mix-01" argument="ARG3" />
        <mention id="written_na15.10" variable="s" concept="solution" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_na15.13" variable="t" concept="towel" />
        <mention id="written_na15.15" variable="t" concept="towel" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_na15.13" variable="d" concept="dictionary" />
        <mention id="written_na15.14" variable="b3" concept="book" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_na15.16" variable="b" concept="bleach" />
        <mention id="written_na15.17" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_na15.16" variable="w2" concept="wool" />
        <mention id="written_na15.17" variable="f" concept="fiber" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_na15.19" variable="l" concept="lease" />
        <mention id="written_na15.20" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_na15.19" variable="p" concept="person" />
        <mention id="written_na15.20" variable="s" concept="she" />
        <implicitrole id="written_na15.20" parentvariable="r2" parentconcept="report-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_na15.20" variable="r2" concept="report-01" />
        <implicitrole id="written_na15.20" parentvariable="f" parentconcept="fail-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
