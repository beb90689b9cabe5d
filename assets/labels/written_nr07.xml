<document>
  <sentences docid="written_nr07">
    <amr id="written_nr07.1" order="1" />
    <amr id="written_nr07.2" order="2" />
    <amr id="written_nr07.3" order="3" />
    <amr id="written_nr07.4" order="4" />
    <amr id="written_nr07.5" order="5" />
    <amr id="written_nr07.6" order="6" />
    <amr id="written_nr07.7" order="7" />
    <amr id="written_nr07.8" order="8" />
    <amr id="written_nr07.9" order="9" />
    <amr id="written_nr07.10" order="10" />
    <amr id="written_nr07.11" order="11" />
    <amr id="written_nr07.12" order="12" />
    <amr id="written_nr07.13" order="13" />
    <amr id="written_nr07.14" order="14" />
    <amr id="written_nr07.15" order="15" />
    <amr id="written_nr07.16" order="16" />
    <amr id="written_nr07.17" order="17" />
    <amr id="written_nr07.18" order="18" />
    <amr id="written_nr07.19" order="19" />
    <amr id="written_nr07.20" order="20" />
    <amr id="written_nr07.21" order="21" />
    <amr id="written_nr07.22" order="22" />
    <amr id="written_nr07.23" order="23" />
    <amr id="written_nr07.24" order="24" />
    <amr id="written_nr07.25" order="25" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nr07.1" variable="m" concept="mountain" />
        <mention id="written_nr07.1" variable="r" concept="range" />
        <mention id="written_nr07.6" variable="a2" concept="area" />
        <mention id="written_nr07.21" variable="m2" concept="mountain" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nr07.1" variable="d" concept="disappear-01" />
        <mention id="written_nr07.2" variable="d" concept="decline-02" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nr07.2" variable="f" concept="fungus" />
        <mention id="written_nr07.6" variable="p3" concept="pathogen" />
        <implicitrole id="written_nr07.7" parentvariable="i" parentconcept="infect-01" argument="ARG2" />
        <mention id="written_nr07.8" variable="f" concept="fungus" />
        <mention id="written_nr07.13" variable="f" concept="fungus" />
        <mention id="written_nr07.14" variable="i" concept="it" />
        <implicitrole id="written_nr07.22" parentvariable="r2" parentconcept="resist-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nr07.3" variable="s" concept="species" />
        <mention id="written_nr07.3" variable="f" concept="frog" />
        <implicitrole id="written_nr07.4" parentvariable="r" parentconcept="rediscover-01" argument="ARG1" />
        <implicitrole id="written_nr07.4" parentvariable="s" parentconcept="search-01" argument="ARG2" />
        <mention id="written_nr07.11" variable="f" concept="frog" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nr07.3" variable="p" concept="photograph-01" />
        <mention id="written_nr07.4" variable="r" concept="rediscover-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nr07.4" variable="t" concept="team" />
        <mention id="written_nr07.5" variable="p" concept="person" />
        <mention id="written_nr07.8" variable="t" concept="team" />
        <mention id="written_nr07.10" variable="p" concept="person" />
        <mention id="written_nr07.13" variable="a2" concept="and" />
        <mention id="written_nr07.16" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nr07.4" variable="p" concept="person" />
        <mention id="written_nr07.13" variable="p" concept="person" />
        <mention id="written_nr07.20" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nr07.4" variable="p2" concept="population" />
        <mention id="written_nr07.5" variable="a2" concept="animal" />
        <mention id="written_nr07.7" variable="p2" concept="person" />
        <mention id="written_nr07.15" variable="p3" concept="person" />
        <mention id="written_nr07.22" variable="s" concept="stock" />
        <mention id="written_nr07.24" variable="p2" concept="population" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nr07.5" variable="s" concept="survive-01" />
        <implicitrole id="written_nr07.5" parentvariable="e" parentconcept="explain-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nr07.6" variable="v" concept="vanish-01" />
        <mention id="written_nr07.7" variable="p" concept="possible-01" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nr07.6" variable="p2" concept="possible-01" />
        <mention id="written_nr07.8" variable="o" concept="ordinal-entity" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nr07.8" variable="e" concept="epidemic" />
        <mention id="written_nr07.11" variable="o" concept="outbreak-29" />
        <mention id="written_nr07.16" variable="e" concept="epidemic" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nr07.11" variable="z" concept="zoo" />
        <mention id="written_nr07.14" variable="z" concept="zoo" />
        <mention id="written_nr07.18" variable="z" concept="zoo" />
        <mention id="written_nr07.21" variable="z" concept="zoo" />
        <mention id="written_nr07.22" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nr07.11" variable="f2" concept="frog" />
        <mention id="written_nr07.12" variable="g" concept="group" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nr07.12" variable="p" concept="person" />
        <mention id="written_nr07.18" variable="c" concept="colony" />
        <mention id="written_nr07.23" variable="c" concept="colony" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nr07.13" variable="s" concept="secrete-01" />
        <implicitrole id="written_nr07.13" parentvariable="a6" parentconcept="add-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nr07.15" variable="p" concept="peptide" />
        <mention id="written_nr07.16" variable="s" concept="substance" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_nr07.16" variable="i" concept="individual" />
        <implicitrole id="written_nr07.16" parentvariable="p2" parentconcept="pass-05" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_nr07.16" variable="c" concept="conclude-01" />
        <mention id="written_nr07.17" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_nr07.17" variable="p3" concept="paper" />
        <mention id="written_nr07.25" variable="s3" concept="study-01" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_nr07.17" variable="p2" concept="person" />
        <mention id="written_nr07.18" variable="h" concept="he" />
        <mention id="written_nr07.19" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_nr07.19" variable="a" concept="and" />
        <mention id="written_nr07.20" variable="t2" concept="this" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_nr07.21" variable="r" concept="release-01" />
        <mention id="written_nr07.22" variable="r" concept="release-01" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_nr07.21" variable="f" concept="frog" />
        <mention id="written_nr07.22" variable="n" concept="newcomer" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="written_nr07.22" variable="p" concept="postpone-01" />
        <mention id="written_nr07.23" variable="d2" concept="decide-01" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="written_nr07.24" variable="p" concept="population" />
        <implicitrole id="written_nr07.24" parentvariable="f" parentconcept="face-01" argument="ARG0" />
        <implicitrole id="written_nr07.24" parentvariable="l2" parentconcept="live-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="written_nr07.24" variable="a" concept="apply-01" />
        <mention id="written_nr07.25" variable="a3" concept="apply-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
