<document>
  <sentences docid="written_fh16">
    <amr id="written_fh16.1" order="1" speaker="PuckMom" />
    <amr id="written_fh16.2" order="2" speaker="PuckMom" />
    <amr id="written_fh16.3" order="3" speaker="CoachRay" />
    <amr id="written_fh16.4" order="4" speaker="PuckMom" />
    <amr id="written_fh16.5" order="5" speaker="CoachRay" />
    <amr id="written_fh16.6" order="6" speaker="CoachRay" />
    <amr id="written_fh16.7" order="7" speaker="Sven" />
    <amr id="written_fh16.8" order="8" speaker="Sven" />
    <amr id="written_fh16.9" order="9" speaker="PuckMom" />
    <amr id="written_fh16.10" order="10" speaker="Sven" />
    <amr id="written_fh16.11" order="11" speaker="CoachRay" />
    <amr id="written_fh16.12" order="12" speaker="CoachRay" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fh16.1" variable="i" concept="i" />
        <mention id="written_fh16.6" variable="y" concept="you" />
        <mention id="written_fh16.9" variable="i" concept="i" />
        <implicitrole id="written_fh16.11" parentvariable="m" parentconcept="move-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fh16.1" variable="p" concept="person" />
        <mention id="written_fh16.6" variable="p" concept="person" />
        <mention id="written_fh16.7" variable="h" concept="he" />
        <mention id="written_fh16.9" variable="h" concept="he" />
        <mention id="written_fh16.11" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fh16.1" variable="p3" concept="person" />
        <mention id="written_fh16.4" variable="c" concept="coach" />
        <mention id="written_fh16.12" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fh16.1" variable="p2" concept="play-01" />
        <implicitrole id="written_fh16.7" parentvariable="m" parentconcept="mind-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fh16.4" variable="t" concept="travel-01" />
        <mention id="written_fh16.5" variable="t" concept="travel-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fh16.5" variable="i" concept="i" />
        <mention id="written_fh16.12" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fh16.6" variable="a" concept="ask-01" />
        <mention id="written_fh16.6" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fh16.9" variable="a" concept="ask-01" />
        <mention id="written_fh16.10" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
