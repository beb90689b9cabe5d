<document>
  <sentences docid="written_fd26">
    <amr id="written_fd26.1" order="1" />
    <amr id="written_fd26.2" order="2" />
    <amr id="written_fd26.3" order="3" />
    <amr id="written_fd26.4" order="4" />
    <amr id="written_fd26.5" order="5" />
    <amr id="written_fd26.6" order="6" />
    <amr id="written_fd26.7" order="7" />
    <amr id="written_fd26.8" order="8" />
    <amr id="written_fd26.9" order="9" />
    <amr id="written_fd26.10" order="10" />
    <amr id="written_fd26.11" order="11" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fd26.2" variable="p" concept="person" />
        <mention id="written_fd26.3" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fd26.2" variable="a" concept="ask-02" />
        <mention id="written_fd26.3" variable="a2" concept="ask-02" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fd26.3" variable="m2" concept="mob" />
        <mention id="written_fd26.4" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fd26.4" variable="m" concept="massacre-01" />
        <mention id="written_fd26.4" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fd26.5" variable="s" concept="sack-01" />
        <mention id="written_fd26.6" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fd26.7" variable="p" concept="person" />
        <mention id="written_fd26.8" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fd26.7" variable="c" concept="city" />
        <implicitrole id="written_fd26.7" parentvariable="i" parentconcept="inhabit-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fd26.7" variable="p2" concept="person" />
        <mention id="written_fd26.8" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fd26.9" variable="m" concept="movie" />
        <mention id="written_fd26.10" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
