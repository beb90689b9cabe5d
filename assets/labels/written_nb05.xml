<document>
  <sentences docid="written_nb05">
    <amr id="written_nb05.1" order="1" />
    <amr id="written_nb05.2" order="2" />
    <amr id="written_nb05.3" order="3" />
    <amr id="written_nb05.4" order="4" />
    <amr id="written_nb05.5" order="5" />
    <amr id="written_nb05.6" order="6" />
    <amr id="written_nb05.7" order="7" />
    <amr id="written_nb05.8" order="8" />
    <amr id="written_nb05.9" order="9" />
    <amr id="written_nb05.10" order="10" />
    <amr id="written_nb05.11" order="11" />
    <amr id="written_nb05.12" order="12" />
    <amr id="written_nb05.13" order="13" />
    <amr id="written_nb05.14" order="14" />
    <amr id="written_nb05.15" order="15" />
    <amr id="written_nb05.16" order="16" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nb05.1" variable="p" concept="person" />
        <mention id="written_nb05.10" variable="p" concept="person" />
        <mention id="written_nb05.11" variable="t" concept="teenager" />
        <mention id="written_nb05.12" variable="h" concept="he" />
        <mention id="written_nb05.13" variable="h" concept="he" />
        <implicitrole id="written_nb05.13" parentvariable="s2" parentconcept="stay-01" argument="ARG1" />
        <implicitrole id="written_nb05.14" parentvariable="r" parentconcept="remark-01" argument="ARG0" />
        <mention id="written_nb05.15" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nb05.1" variable="s" concept="score-01" />
        <mention id="written_nb05.11" variable="c2" concept="curl-01" />
        <mention id="written_nb05.12" variable="i" concept="it" />
        <mention id="written_nb05.15" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nb05.1" variable="w" concept="win-01" />
        <mention id="written_nb05.2" variable="w" concept="win-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nb05.1" variable="t" concept="team" />
        <mention id="written_nb05.2" variable="c" concept="club" />
        <mention id="written_nb05.14" variable="t" concept="team" />
        <mention id="written_nb05.16" variable="s" concept="side" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nb05.1" variable="t2" concept="team" />
        <mention id="written_nb05.3" variable="p" concept="person" />
        <mention id="written_nb05.6" variable="t" concept="team" />
        <mention id="written_nb05.8" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nb05.3" variable="p2" concept="person" />
        <mention id="written_nb05.4" variable="c2" concept="country" />
        <mention id="written_nb05.7" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nb05.4" variable="p" concept="person" />
        <mention id="written_nb05.5" variable="p" concept="person" />
        <mention id="written_nb05.7" variable="l" concept="lad" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nb05.6" variable="p" concept="person" />
        <mention id="written_nb05.7" variable="h" concept="he" />
        <mention id="written_nb05.9" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nb05.6" variable="c2" concept="card" />
        <mention id="written_nb05.8" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nb05.8" variable="g" concept="game" />
        <mention id="written_nb05.9" variable="m" concept="match-03" />
        <implicitrole id="written_nb05.9" parentvariable="r" parentconcept="referee-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nb05.9" variable="c" concept="confront-01" />
        <implicitrole id="written_nb05.9" parentvariable="c2" parentconcept="cause-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nb05.13" variable="p" concept="person" />
        <implicitrole id="written_nb05.13" parentvariable="l" parentconcept="listen-01" argument="ARG1" />
        <mention id="written_nb05.14" variable="p" concept="person" />
        <mention id="written_nb05.15" variable="p" concept="person" />
        <mention id="written_nb05.16" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nb05.13" variable="s" concept="say-01" />
        <mention id="written_nb05.14" variable="r" concept="remark-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
