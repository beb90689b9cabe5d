<document>
  <sentences docid="written_fe05">
    <amr id="written_fe05.1" order="1" speaker="lostinleeds" />
    <amr id="written_fe05.2" order="2" speaker="lostinleeds" />
    <amr id="written_fe05.3" order="3" speaker="Marguerite" />
    <amr id="written_fe05.4" order="4" speaker="lostinleeds" />
    <amr id="written_fe05.5" order="5" speaker="lostinleeds" />
    <amr id="written_fe05.6" order="6" speaker="Tobes77" />
    <amr id="written_fe05.7" order="7" speaker="Tobes77" />
    <amr id="written_fe05.8" order="8" speaker="Marguerite" />
    <amr id="written_fe05.9" order="9" speaker="Marguerite" />
    <amr id="written_fe05.10" order="10" speaker="lostinleeds" />
    <amr id="written_fe05.11" order="11" speaker="Marguerite" />
    <amr id="written_fe05.12" order="12" speaker="Tobes77" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fe05.1" variable="i" concept="i" />
        <mention id="written_fe05.2" variable="i" concept="i" />
        <mention id="written_fe05.3" variable="y" concept="you" />
        <mention id="written_fe05.7" variable="y" concept="you" />
        <mention id="written_fe05.9" variable="y" concept="you" />
        <mention id="written_fe05.10" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fe05.1" variable="p" concept="person" />
        <mention id="written_fe05.1" variable="p2" concept="person" />
        <mention id="written_fe05.2" variable="h" concept="he" />
        <mention id="written_fe05.7" variable="h2" concept="he" />
        <mention id="written_fe05.9" variable="h" concept="he" />
        <mention id="written_fe05.10" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fe05.1" variable="p3" concept="person" />
        <mention id="written_fe05.5" variable="s" concept="she" />
        <mention id="written_fe05.9" variable="g" concept="girl" />
        <mention id="written_fe05.10" variable="s3" concept="she" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fe05.1" variable="t" concept="text-01" />
        <mention id="written_fe05.11" variable="t2" concept="text-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fe05.2" variable="t" concept="they" />
        <mention id="written_fe05.4" variable="t" concept="they" />
        <mention id="written_fe05.5" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fe05.2" variable="m" concept="message" />
        <mention id="written_fe05.3" variable="t" concept="they" />
        <mention id="written_fe05.4" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fe05.4" variable="d" concept="dog" />
        <mention id="written_fe05.5" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fe05.6" variable="i" concept="i" />
        <mention id="written_fe05.8" variable="p3" concept="person" />
        <mention id="written_fe05.12" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fe05.6" variable="p4" concept="person" />
        <mention id="written_fe05.8" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fe05.6" variable="p" concept="person" />
        <mention id="written_fe05.6" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fe05.6" variable="t" concept="talk-01" />
        <implicitrole id="written_fe05.6" parentvariable="c" parentconcept="care-01" argument="ARG1" />
        <implicitrole id="written_fe05.8" parentvariable="c" parentconcept="care-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fe05.9" variable="i" concept="introduce-01" />
        <mention id="written_fe05.10" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fe05.10" variable="s2" concept="say-01" />
        <mention id="written_fe05.11" variable="t" concept="that" />
        <mention id="written_fe05.12" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
