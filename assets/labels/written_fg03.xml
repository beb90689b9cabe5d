<document>
  <sentences docid="written_fg03">
    <amr id="written_fg03.1" order="1" />
    <amr id="written_fg03.2" order="2" />
    <amr id="written_fg03.3" order="3" />
    <amr id="written_fg03.4" order="4" />
    <amr id="written_fg03.5" order="5" />
    <amr id="written_fg03.6" order="6" />
    <amr id="written_fg03.7" order="7" />
    <amr id="written_fg03.8" order="8" />
    <amr id="written_fg03.9" order="9" />
    <amr id="written_fg03.10" order="10" />
    <amr id="written_fg03.11" order="11" />
    <amr id="written_fg03.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fg03.1" variable="i" concept="i" />
        <mention id="written_fg03.3" variable="i" concept="i" />
        <mention id="written_fg03.7" variable="i" concept="i" />
        <mention id="written_fg03.9" variable="y" concept="you" />
        <mention id="written_fg03.11" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fg03.1" variable="n" concept="newspaper" />
        <mention id="written_fg03.1" variable="p" concept="paper" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fg03.2" variable="s2" concept="study-01" />
        <mention id="written_fg03.3" variable="i2" concept="it" />
        <implicitrole id="written_fg03.4" parentvariable="a" parentconcept="author-01" argument="ARG1" />
        <implicitrole id="written_fg03.5" parentvariable="r2" parentconcept="result-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fg03.2" variable="m" concept="mouse" />
        <mention id="written_fg03.4" variable="a2" concept="animal" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fg03.4" variable="p" concept="person" />
        <mention id="written_fg03.5" variable="t" concept="they" />
        <mention id="written_fg03.6" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fg03.6" variable="r" concept="release-01" />
        <mention id="written_fg03.7" variable="t2" concept="thing" />
        <mention id="written_fg03.8" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fg03.6" variable="u" concept="university" />
        <implicitrole id="written_fg03.8" parentvariable="g" parentconcept="give-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fg03.7" variable="p" concept="person" />
        <implicitrole id="written_fg03.7" parentvariable="a2" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_fg03.8" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fg03.9" variable="i" concept="i" />
        <mention id="written_fg03.10" variable="i" concept="i" />
        <mention id="written_fg03.11" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fg03.10" variable="h" concept="headline" />
        <mention id="written_fg03.11" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fg03.11" variable="p" concept="person" />
        <mention id="written_fg03.12" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
