<document>
  <sentences docid="written_fe15">
    <amr id="written_fe15.1" order="1" speaker="Priyanka_S" />
    <amr id="written_fe15.2" order="2" speaker="Priyanka_S" />
    <amr id="written_fe15.3" order="3" speaker="Priyanka_S" />
    <amr id="written_fe15.4" order="4" speaker="oldprof" />
    <amr id="written_fe15.5" order="5" speaker="oldprof" />
    <amr id="written_fe15.6" order="6" speaker="Priyanka_S" />
    <amr id="written_fe15.7" order="7" speaker="Henrik" />
    <amr id="written_fe15.8" order="8" speaker="Henrik" />
    <amr id="written_fe15.9" order="9" speaker="Priyanka_S" />
    <amr id="written_fe15.10" order="10" speaker="Priyanka_S" />
    <amr id="written_fe15.11" order="11" speaker="oldprof" />
    <amr id="written_fe15.12" order="12" speaker="oldprof" />
    <amr id="written_fe15.13" order="13" speaker="Henrik" />
    <amr id="written_fe15.14" order="14" speaker="Priyanka_S" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fe15.1" variable="i" concept="i" />
        <mention id="written_fe15.2" variable="i" concept="i" />
        <implicitrole id="written_fe15.2" parentvariable="p" parentconcept="promise-01" argument="ARG1" />
        <mention id="written_fe15.3" variable="i" concept="i" />
        <implicitrole id="written_fe15.4" parentvariable="s" parentconcept="stop-01" argument="ARG0" />
        <implicitrole id="written_fe15.4" parentvariable="k" parentconcept="knock-01" argument="ARG0" />
        <mention id="written_fe15.7" variable="y" concept="you" />
        <implicitrole id="written_fe15.7" parentvariable="s" parentconcept="supervise-01" argument="ARG1" />
        <mention id="written_fe15.9" variable="i" concept="i" />
        <mention id="written_fe15.10" variable="i2" concept="i" />
        <mention id="written_fe15.11" variable="y" concept="you" />
        <mention id="written_fe15.12" variable="y" concept="you" />
        <mention id="written_fe15.13" variable="y" concept="you" />
        <mention id="written_fe15.14" variable="i" concept="i" />
        <mention id="written_fe15.14" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fe15.1" variable="p" concept="person" />
        <mention id="written_fe15.2" variable="h" concept="he" />
        <implicitrole id="written_fe15.2" parentvariable="e" parentconcept="email-01" argument="ARG2" />
        <mention id="written_fe15.4" variable="h" concept="he" />
        <mention id="written_fe15.6" variable="h" concept="he" />
        <mention id="written_fe15.10" variable="h" concept="he" />
        <mention id="written_fe15.12" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fe15.1" variable="c" concept="chapter" />
        <implicitrole id="written_fe15.2" parentvariable="c" parentconcept="comment-01" argument="ARG3" />
        <mention id="written_fe15.10" variable="i" concept="it" />
        <mention id="written_fe15.12" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fe15.2" variable="e" concept="email-01" />
        <mention id="written_fe15.4" variable="e" concept="email-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fe15.5" variable="i" concept="i" />
        <mention id="written_fe15.14" variable="o" concept="oldprof" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fe15.7" variable="p" concept="person" />
        <mention id="written_fe15.10" variable="s2" concept="she" />
        <mention id="written_fe15.12" variable="s3" concept="she" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fe15.8" variable="i" concept="i" />
        <mention id="written_fe15.8" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fe15.9" variable="t" concept="they" />
        <mention id="written_fe15.11" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fe15.9" variable="f" concept="feud-01" />
        <mention id="written_fe15.11" variable="q" concept="quarrel-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fe15.12" variable="a" concept="and" />
        <mention id="written_fe15.14" variable="t2" concept="thing" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
