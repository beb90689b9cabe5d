<document>
  <sentences docid="written_fd25">
    <amr id="written_fd25.1" order="1" />
    <amr id="written_fd25.2" order="2" />
    <amr id="written_fd25.3" order="3" />
    <amr id="written_fd25.4" order="4" />
    <amr id="written_fd25.5" order="5" />
    <amr id="written_fd25.6" order="6" />
    <amr id="written_fd25.7" order="7" />
    <amr id="written_fd25.8" order="8" />
    <amr id="written_fd25.9" order="9" />
    <amr id="written_fd25.10" order="10" />
    <amr id="written_fd25.11" order="11" />
    <amr id="written_fd25.12" order="12" />
    <amr id="written_fd25.13" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fd25.1" variable="i" concept="i" />
        <mention id="written_fd25.2" variable="i" concept="i" />
        <mention id="written_fd25.3" variable="i" concept="i" />
        <mention id="written_fd25.6" variable="y" concept="you" />
        <mention id="written_fd25.11" variable="i" concept="i" />
        <mention id="written_fd25.12" variable="y" concept="you" />
        <mention id="written_fd25.13" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fd25.1" variable="p" concept="person" />
        <mention id="written_fd25.2" variable="h" concept="he" />
        <mention id="written_fd25.4" variable="h2" concept="he" />
        <mention id="written_fd25.6" variable="h" concept="he" />
        <mention id="written_fd25.11" variable="h" concept="he" />
        <mention id="written_fd25.12" variable="h4" concept="he" />
        <mention id="written_fd25.13" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fd25.1" variable="j" concept="join-01" />
        <mention id="written_fd25.4" variable="i" concept="it" />
        <mention id="written_fd25.12" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fd25.1" variable="m" concept="military" />
        <implicitrole id="written_fd25.2" parentvariable="r" parentconcept="recruit-01" argument="ARG2" />
        <mention id="written_fd25.6" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fd25.2" variable="t" concept="take-01" />
        <implicitrole id="written_fd25.2" parentvariable="f" parentconcept="find-out-03" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fd25.5" variable="i" concept="i" />
        <mention id="written_fd25.5" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fd25.7" variable="i" concept="i" />
        <mention id="written_fd25.9" variable="i" concept="i" />
        <mention id="written_fd25.10" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fd25.7" variable="t" concept="thing" />
        <mention id="written_fd25.7" variable="h" concept="he" />
        <mention id="written_fd25.8" variable="h" concept="he" />
        <mention id="written_fd25.9" variable="h" concept="he" />
        <mention id="written_fd25.10" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fd25.9" variable="s" concept="sign-01" />
        <implicitrole id="written_fd25.9" parentvariable="f" parentconcept="forgive-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fd25.13" variable="v" concept="vet" />
        <mention id="written_fd25.13" variable="p" concept="person" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
