<document>
  <sentences docid="written_fm03">
    <amr id="written_fm03.1" order="1" />
    <amr id="written_fm03.2" order="2" />
    <amr id="written_fm03.3" order="3" />
    <amr id="written_fm03.4" order="4" />
    <amr id="written_fm03.5" order="5" />
    <amr id="written_fm03.6" order="6" />
    <amr id="written_fm03.7" order="7" />
    <amr id="written_fm03.8" order="8" />
    <amr id="written_fm03.9" order="9" />
    <amr id="written_fm03.10" order="10" />
    <amr id="written_fm03.11" order="11" />
    <amr id="written_fm03.12" order="12" />
    <amr id="written_fm03.13" order="13" />
    <amr id="written_fm03.14" order="14" />
    <amr id="written_fm03.15" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fm03.1" variable="p" concept="person" />
        <implicitrole id="written_fm03.1" parentvariable="r" parentconcept="read-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fm03.1" variable="l" concept="law" />
        <mention id="written_fm03.1" variable="t" concept="thing" />
        <implicitrole id="written_fm03.1" parentvariable="c2" parentconcept="complain-01" argument="ARG1" />
        <mention id="written_fm03.6" variable="i2" concept="it" />
        <mention id="written_fm03.10" variable="r" concept="rule-01" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fm03.1" variable="i" concept="i" />
        <mention id="written_fm03.4" variable="i" concept="i" />
        <mention id="written_fm03.6" variable="y" concept="you" />
        <mention id="written_fm03.10" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fm03.2" variable="n" concept="nonprofit" />
        <mention id="written_fm03.3" variable="g3" concept="group" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fm03.2" variable="m2" concept="movie" />
        <mention id="written_fm03.7" variable="f" concept="film" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fm03.2" variable="s" concept="show-01" />
        <mention id="written_fm03.3" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fm03.3" variable="s" concept="say-01" />
        <mention id="written_fm03.4" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fm03.5" variable="c" concept="court" />
        <mention id="written_fm03.7" variable="p2" concept="person" />
        <implicitrole id="written_fm03.10" parentvariable="r" parentconcept="rule-01" argument="ARG0" />
        <mention id="written_fm03.13" variable="g3" concept="government-organization" />
        <mention id="written_fm03.15" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fm03.6" variable="i" concept="i" />
        <mention id="written_fm03.6" variable="i3" concept="i" />
        <mention id="written_fm03.8" variable="i" concept="i" />
        <mention id="written_fm03.10" variable="y" concept="you" />
        <mention id="written_fm03.11" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fm03.7" variable="a2" concept="and" />
        <mention id="written_fm03.8" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fm03.9" variable="c3" concept="candidate" />
        <mention id="written_fm03.9" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fm03.10" variable="u" concept="union" />
        <mention id="written_fm03.11" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fm03.13" variable="g" concept="government-organization" />
        <mention id="written_fm03.14" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_fm03.13" variable="p2" concept="pass-01" />
        <implicitrole id="written_fm03.14" parentvariable="t" parentconcept="try-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_fm03.14" variable="f" concept="fail-01" />
        <mention id="written_fm03.15" variable="f" concept="fail-01" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_fm03.14" variable="g" concept="government-organization" />
        <mention id="written_fm03.15" variable="g" concept="government-organization" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
